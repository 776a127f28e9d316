/* Numbers the placings of the hounds that can follow a given one.
 *
 * Every hound move lowers the sum of their ranks by one, so layer m holds the placings after m
 * moves, and leads only to layer m + 1. Within a layer, a block holds the placings with the same
 * number of hounds on each rank. Within a block, each rank's pattern of hounds is one digit of the
 * placing's number, the lowest rank last. A move changes two neighbouring digits and no others, so
 * it takes whole runs of placings to whole runs. */
#ifndef SOLVERS_FOX_LAYERS_H
#define SOLVERS_FOX_LAYERS_H

#include "boards/fox.h"
#include "core/budget.h"

enum { RANK_SQUARES_MAX = FOX_SIZE_MAX / 2, PATTERNS_MAX = 70, LAYERS_MAX = 128 };

/* The number of hounds on each rank, in four bits each. */
typedef uint64_t Census;

static inline Census one_on_rank(int rank) {
    return (Census)1 << 4 * rank;
}

static inline int hounds_on_rank(Census census, int rank) {
    return (int)(census >> 4 * rank & 15);
}

typedef struct HoundBlock {
    Census census;
    int layer;
    size_t first, placings; /* `first` counts within the layer */
} HoundBlock;

/* A pattern has a bit for each dark square of a rank. */
typedef struct Layers {
    int size;
    size_t pattern_count[RANK_SQUARES_MAX + 2]; /* by the number of hounds */
    uint8_t patterns[RANK_SQUARES_MAX + 1][PATTERNS_MAX];
    uint8_t digit_of[1 << RANK_SQUARES_MAX];

    Census start;
    int count;
    uint64_t placings[LAYERS_MAX], total, widest, largest_block;
    size_t block_count;
    HoundBlock *blocks; /* by rising census */
} Layers;

/* Sets all but `blocks`, in a few milliseconds even for a board that could never be solved. */
void layers_measure(Layers *layers, const FoxBoard *board, const FoxPosition *position);
/* Fills `blocks`, which has room for `block_count`. */
void layers_list_blocks(Layers *layers, HoundBlock *blocks);

/* NULL if it cannot follow the start. */
const HoundBlock *layers_block(const Layers *layers, Census census);
/* The same for a position, whose number within the layer goes to `placing`. */
const HoundBlock *layers_find(const Layers *layers, const FoxPosition *position, size_t *placing);

#endif
