/* One step of the retrograde analysis: the values of a block, from those of the next layer.
 *
 * The fox changes between odd and even ranks with each move, so in one layer it stands on only half
 * of the dark squares. A placing of the hounds has a byte, its lane, for each of them. The byte
 * names the layer e in which the game ends: it is e if the hounds win, and 255 - e if the fox does.
 * So the hounds' move is a bare minimum and the fox's a bare maximum, sixteen squares at a time. */
#ifndef SOLVERS_FOX_BACKUP_H
#define SOLVERS_FOX_BACKUP_H

#include "solvers/fox/layers.h"

enum { VECTOR_BYTES = 16, LANES_MAX = RANK_SQUARES_MAX * RANK_SQUARES_MAX };

static inline size_t lane_of(int size, Square square) {
    return (size_t)square.rank / 2 * (size_t)size / 2 + (size_t)square.file / 2;
}

static inline size_t placing_bytes(int size) {
    return ((size_t)(size * size / 4) + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES;
}

/* A byte as the value of a position of this layer with the fox to move. */
static inline sk_value value_of_lane(uint8_t lane, int layer) {
    return lane < LAYERS_MAX ? 2 * (lane - layer) - SK_WIN : SK_WIN - 2 * (255 - lane - layer) - 1;
}

/* The working memory that back_up needs. */
size_t backup_bytes(const Layers *layers);

/* Writes the block's part of `values`, for a fox that is to move on the ranks of this parity.
 * `next` holds the whole next layer. */
void back_up(const Layers *layers, const HoundBlock *block, int parity, const uint8_t *next,
             uint8_t *values, uint8_t *scratch);

#endif
