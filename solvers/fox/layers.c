#include "solvers/fox/layers.h"

#include <stdlib.h>
#include <string.h>

static Census take_census(int size, const FoxPosition *position, uint8_t patterns[FOX_SIZE_MAX]) {
    Square hounds[RANK_SQUARES_MAX];
    Census census = 0;
    memset(patterns, 0, FOX_SIZE_MAX);
    for (size_t i = list_hounds(&(FoxBoard){.size = size}, position, hounds); i--;) {
        census += one_on_rank(hounds[i].rank);
        patterns[hounds[i].rank] |= (uint8_t)(1 << hounds[i].file / 2);
    }
    return census;
}

static void add_block(Layers *layers, HoundBlock block) {
    block.first = layers->placings[block.layer];
    if (layers->blocks)
        layers->blocks[layers->block_count] = block;
    layers->block_count++;
    layers->placings[block.layer] += block.placings;
    layers->total += block.placings;
    if (block.layer >= layers->count)
        layers->count = block.layer + 1;
    if (layers->placings[block.layer] > layers->widest)
        layers->widest = layers->placings[block.layer];
    if (block.placings > layers->largest_block)
        layers->largest_block = block.placings;
}

/* The ranks above are decided, and `arriving` hounds have come down from them. */
static void add_blocks(Layers *layers, int rank, int arriving, HoundBlock above) {
    int present = arriving + hounds_on_rank(layers->start, rank);
    for (int staying = rank ? 0 : present; staying <= present; staying++) {
        HoundBlock block = {above.census + (Census)staying * one_on_rank(rank),
                            above.layer + present - staying,
                            .placings = above.placings * layers->pattern_count[staying]};
        if (rank)
            add_blocks(layers, rank - 1, present - staying, block);
        else
            add_block(layers, block);
    }
}

void layers_list_blocks(Layers *layers, HoundBlock *blocks) {
    memset(layers->placings, 0, sizeof layers->placings);
    layers->total = layers->block_count = 0;
    layers->blocks = blocks;
    add_blocks(layers, layers->size - 1, 0, (HoundBlock){.placings = 1});
}

void layers_measure(Layers *layers, const FoxBoard *board, const FoxPosition *position) {
    uint8_t patterns[FOX_SIZE_MAX];
    *layers = (Layers){.size = board->size, .start = take_census(board->size, position, patterns)};
    for (unsigned pattern = 0; pattern < 1U << board->size / 2; pattern++) {
        int hounds = __builtin_popcount(pattern);
        size_t digit = layers->pattern_count[hounds]++;
        layers->patterns[hounds][digit] = (uint8_t)pattern;
        layers->digit_of[pattern] = (uint8_t)digit;
    }
    layers_list_blocks(layers, NULL);
}

static int compare_census(const void *key, const void *block) {
    Census a = *(const Census *)key, b = ((const HoundBlock *)block)->census;
    return (a > b) - (a < b);
}

const HoundBlock *layers_block(const Layers *layers, Census census) {
    return bsearch(&census, layers->blocks, layers->block_count, sizeof(HoundBlock),
                   compare_census);
}

const HoundBlock *layers_find(const Layers *layers, const FoxPosition *position, size_t *placing) {
    uint8_t patterns[FOX_SIZE_MAX];
    const HoundBlock *block = layers_block(layers, take_census(layers->size, position, patterns));
    if (!block)
        return NULL;
    size_t number = 0;
    for (int rank = layers->size; rank--;)
        number = number * layers->pattern_count[hounds_on_rank(block->census, rank)] +
                 layers->digit_of[patterns[rank]];
    *placing = block->first + number;
    return block;
}
