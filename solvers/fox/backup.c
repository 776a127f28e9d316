#include "solvers/fox/backup.h"

#include <string.h>

/* What a side sees in a square that it cannot move to: the worst of values. */
enum { CLOSED_TO_FOX = 0, CLOSED_TO_HOUNDS = 255 };

typedef uint8_t Lanes __attribute__((vector_size(VECTOR_BYTES)));

/* A hound's move, as the two digits that it changes, before and after. */
typedef struct Shift {
    uint16_t from, to;
} Shift;

static inline Lanes load(const uint8_t *bytes) {
    Lanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

static inline void store(uint8_t *bytes, Lanes lanes) {
    memcpy(bytes, &lanes, sizeof lanes);
}

/* Compilers make one instruction of each of these loops. */
static inline Lanes lesser(Lanes a, Lanes b) {
    Lanes least;
    for (int i = 0; i < VECTOR_BYTES; i++)
        least[i] = a[i] < b[i] ? a[i] : b[i];
    return least;
}

static inline Lanes greater(Lanes a, Lanes b) {
    Lanes most;
    for (int i = 0; i < VECTOR_BYTES; i++)
        most[i] = a[i] > b[i] ? a[i] : b[i];
    return most;
}

/* The fox's move reads a little past both ends of the block. */
static size_t padded_block_bytes(const Layers *layers) {
    return VECTOR_BYTES + layers->largest_block * placing_bytes(layers->size) + VECTOR_BYTES;
}

size_t backup_bytes(const Layers *layers) {
    size_t patterns = layers->pattern_count[layers->size / 4];
    return padded_block_bytes(layers) + patterns * patterns * FOX_MOVES_MAX * sizeof(Shift);
}

/* Every move from a rank with `upper` hounds to the rank below it, which has `lower`. */
static size_t list_shifts(const Layers *layers, int rank, int upper, int lower, Shift *shifts) {
    const size_t *counts = layers->pattern_count;
    size_t count = 0;
    for (size_t digits = 0; digits < counts[upper] * counts[lower]; digits++) {
        unsigned above = layers->patterns[upper][digits / counts[lower]];
        unsigned below = layers->patterns[lower][digits % counts[lower]];
        for (unsigned left = above; left; left &= left - 1) {
            unsigned hound = left & -left;
            unsigned steps = hound | (rank % 2 ? hound << 1 : hound >> 1);
            steps &= ~below & ((1U << layers->size / 2) - 1);
            for (; steps; steps &= steps - 1)
                shifts[count++] =
                    (Shift){(uint16_t)digits,
                            (uint16_t)(layers->digit_of[above ^ hound] * counts[lower + 1] +
                                       layers->digit_of[below | (steps & -steps)])};
        }
    }
    return count;
}

static inline void lower_run(uint8_t *restrict run, const uint8_t *restrict by, size_t bytes) {
    for (size_t i = 0; i < bytes; i += VECTOR_BYTES)
        store(run + i, lesser(load(run + i), load(by + i)));
}

/* The block's values with the hounds to move. Where they cannot, the fox has won in this layer. */
static void move_hounds(const Layers *layers, const HoundBlock *block, const uint8_t *next,
                        uint8_t *values, Shift *shifts) {
    const size_t *counts = layers->pattern_count;
    size_t stride = placing_bytes(layers->size), bytes = block->placings * stride;
    memset(values, 255 - block->layer, bytes);
    size_t run = stride; /* the placings that differ only below the two ranks */
    for (int rank = 1; rank < layers->size; rank++) {
        int upper = hounds_on_rank(block->census, rank);
        int lower = hounds_on_rank(block->census, rank - 1);
        if (upper) {
            size_t shift_count = list_shifts(layers, rank, upper, lower, shifts);
            Census after = block->census - one_on_rank(rank) + one_on_rank(rank - 1);
            const uint8_t *source = next + layers_block(layers, after)->first * stride;
            for (size_t at = 0; at < bytes; at += run * counts[upper] * counts[lower]) {
                for (size_t i = 0; i < shift_count; i++)
                    lower_run(values + at + shifts[i].from * run, source + shifts[i].to * run, run);
                source += run * counts[upper - 1] * counts[lower + 1];
            }
        }
        run *= counts[lower];
    }
}

/* Writes `value` in the lanes of the hounds' own squares. */
static void close_squares(const Layers *layers, const HoundBlock *block, int parity, uint8_t value,
                          uint8_t *values) {
    size_t stride = placing_bytes(layers->size), bytes = block->placings * stride;
    size_t run = stride;
    for (int rank = 0; rank < layers->size; rank++) {
        int hounds = hounds_on_rank(block->census, rank);
        size_t patterns = layers->pattern_count[hounds];
        uint8_t *row = values + lane_of(layers->size, square_at(0, rank));
        for (size_t at = 0; hounds && rank % 2 == parity && at < bytes;)
            for (size_t digit = 0; digit < patterns; digit++, at += run)
                for (unsigned left = layers->patterns[hounds][digit]; left; left &= left - 1)
                    for (size_t i = 0; i < run; i += stride)
                        row[at + i + (size_t)__builtin_ctz(left)] = value;
        run *= patterns;
    }
}

/* A square's neighbours are the same lane of the other parity, the lane to one side, and the same
 * two a row further; the masks hide those that are off the board. A fox that cannot move has lost
 * in this layer. One on the top rank has won, which comes to the same as that no hound can move. */
static void move_fox(int size, const HoundBlock *block, int parity, const uint8_t *after,
                     uint8_t *values) {
    int half = size / 2, side = parity ? 1 : -1, edge = parity ? half - 1 : 0;
    uint8_t has_side[LANES_MAX], has_row[LANES_MAX], least[LANES_MAX];
    for (int lane = 0; lane < LANES_MAX; lane++) {
        has_side[lane] = lane % half == edge ? CLOSED_TO_FOX : 255;
        has_row[lane] = lane / half == edge ? CLOSED_TO_FOX : 255;
        least[lane] = parity && lane / half == edge ? CLOSED_TO_HOUNDS : (uint8_t)block->layer;
    }
    size_t stride = placing_bytes(size), bytes = block->placings * stride;
    for (size_t at = 0; at < bytes; at += stride)
        for (size_t lane = 0; lane < stride; lane += VECTOR_BYTES) {
            const uint8_t *near = after + at + lane, *far = near + side * half;
            Lanes sideways = load(has_side + lane);
            Lanes one_way = greater(load(near), load(near + side) & sideways);
            Lanes other_way =
                greater(load(far), load(far + side) & sideways) & load(has_row + lane);
            store(values + at + lane, greater(greater(one_way, other_way), load(least + lane)));
        }
}

void back_up(const Layers *layers, const HoundBlock *block, int parity, const uint8_t *next,
             uint8_t *values, uint8_t *scratch) {
    uint8_t *after_fox = scratch + VECTOR_BYTES;
    values += block->first * placing_bytes(layers->size);
    move_hounds(layers, block, next, after_fox, (void *)(scratch + padded_block_bytes(layers)));
    close_squares(layers, block, !parity, CLOSED_TO_FOX, after_fox);
    move_fox(layers->size, block, parity, after_fox, values);
    close_squares(layers, block, parity, CLOSED_TO_HOUNDS, values);
}
