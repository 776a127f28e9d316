/* The single-agent algorithms. They share one loop, and differ only in these rows. */
#ifndef SOLVERS_ALGORITHMS_H
#define SOLVERS_ALGORITHMS_H

#include <stdbool.h>

typedef enum { TAKE_OLDEST, TAKE_NEWEST, TAKE_LEAST_KEY } Take;
typedef enum { PASSES_NONE, PASSES_BY_DEPTH, PASSES_BY_KEY } Passes;

typedef struct Algorithm {
    const char *name;
    const char *help;
    const char *other_names; /* separated by '|' */
    Take take;
    bool uses_cost, uses_heuristic; /* the terms of its key */
    Passes passes;
} Algorithm;

/* Ends with NULL. */
extern const Algorithm *const algorithms[];

/* By its own name, exactly; NULL if there is none. */
const Algorithm *algorithm_named(const char *name);

#endif
