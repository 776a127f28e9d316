/* Counting the solutions of n-queens, a unit at a time. */
#ifndef SOLVERS_QUEENS_COUNT_H
#define SOLVERS_QUEENS_COUNT_H

#include "solvers/queens/kernels.h"
#include "solvers/queens/units.h"

/* At n = 27 the solutions are 2.3e17, which leaves six bits to spare. */
typedef struct Tally {
    uint64_t solutions;
    uint64_t symmetric; /* pairs of a solution and a symmetry, other than none, that keeps it */
} Tally;

/* One thread's. */
typedef struct Counter {
    const Kernel *kernel;
    Budget *budget;
    Levels levels;
} Counter;

/* What these two return means nothing once the budget is spent. */
uint64_t count_board(Counter *counter, const Partial *board);
Tally count_unit(Counter *counter, const Units *units, size_t unit);

static inline void tally_add(Tally *total, Tally part) {
    total->solutions += part.solutions;
    total->symmetric += part.symmetric;
}

/* Of the sum over all units: the solutions up to rotation and reflection, by Burnside's lemma. */
static inline uint64_t tally_unique(Tally total) {
    return (total.solutions + total.symmetric) / SYMMETRIES;
}

#endif
