#include "solvers/fox/backup.h"

#include "core/machine.h"

#include <string.h>

/* What a side sees in a square that it cannot move to: the worst of values. */
enum { CLOSED_TO_FOX = 0, CLOSED_TO_HOUNDS = 255 };

typedef uint8_t Lanes __attribute__((vector_size(VECTOR_BYTES)));

#define EACH_VECTOR(lane, stride)                                                                  \
    _Pragma("GCC unroll 4") for (size_t lane = 0; (lane) < (stride); (lane) += VECTOR_BYTES)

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

/* Each of these is one instruction, but clang sees that only in a choice by mask, and gcc only in a
 * loop. */
#ifdef __clang__
static inline Lanes lesser(Lanes a, Lanes b) {
    Lanes takes_a = (Lanes)(a < b);
    return (a & takes_a) | (b & ~takes_a);
}

static inline Lanes greater(Lanes a, Lanes b) {
    Lanes takes_a = (Lanes)(a > b);
    return (a & takes_a) | (b & ~takes_a);
}
#else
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
#endif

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
    unsigned whole_rank = (1U << layers->size / 2) - 1;
    size_t count = 0;
    for (size_t high = 0; high < counts[upper]; high++)
        for (unsigned above = layers->patterns[upper][high], left = above; left; left &= left - 1) {
            unsigned hound = left & -left;
            unsigned steps = (hound | (rank % 2 ? hound << 1 : hound >> 1)) & whole_rank;
            size_t high_after = layers->digit_of[above ^ hound] * counts[lower + 1];
            for (size_t low = 0; low < counts[lower]; low++) {
                unsigned below = layers->patterns[lower][low];
                for (unsigned open = steps & ~below; open; open &= open - 1)
                    shifts[count++] =
                        (Shift){(uint16_t)(high * counts[lower] + low),
                                (uint16_t)(high_after + layers->digit_of[below | (open & -open)])};
            }
        }
    return count;
}

/* Copies the first placing's lanes to all the others, with `closed` in those of the hounds' own
 * squares. Each rank multiplies the placings that are done by its number of patterns. */
ALWAYS_INLINE void spread(const Layers *layers, const HoundBlock *block, int parity, uint8_t closed,
                          uint8_t *values, size_t stride) {
    size_t run = stride;
    for (int rank = 0; rank < layers->size; rank++) {
        int hounds = hounds_on_rank(block->census, rank);
        for (size_t digit = hounds ? layers->pattern_count[hounds] : 0; digit--;) {
            uint8_t mask[LANES_MAX] = {0}, *copy = values + digit * run;
            unsigned left = rank % 2 == parity ? layers->patterns[hounds][digit] : 0;
            for (; left; left &= left - 1)
                mask[lane_of(layers->size, square_at(2 * __builtin_ctz(left), rank))] = 255;
            for (size_t at = 0; at < run; at += stride)
                EACH_VECTOR(lane, stride) {
                    Lanes lanes = load(values + at + lane), hound = load(mask + lane);
                    store(copy + at + lane, closed ? lanes | hound : lanes & ~hound);
                }
        }
        run *= layers->pattern_count[hounds];
    }
}

ALWAYS_INLINE void lower_runs(uint8_t *values, const uint8_t *source, const Shift *shifts,
                              size_t count, size_t run, size_t stride) {
    for (size_t i = 0; i < count; i++) {
        uint8_t *before = values + shifts[i].from * run;
        const uint8_t *after = source + shifts[i].to * run;
        for (size_t at = 0; at < run; at += stride)
            EACH_VECTOR(lane, stride)
        store(before + at + lane, lesser(load(before + at + lane), load(after + at + lane)));
    }
}

/* Lowers each value to the least that a hound's move leads to. */
ALWAYS_INLINE void move_hounds(const Layers *layers, const HoundBlock *block, const uint8_t *next,
                               uint8_t *values, Shift *shifts, size_t stride) {
    const size_t *counts = layers->pattern_count;
    const uint8_t *end = values + block->placings * stride;
    size_t run = stride; /* the placings that differ only below the two ranks */
    for (int rank = 1; rank < layers->size; rank++) {
        int upper = hounds_on_rank(block->census, rank);
        int lower = hounds_on_rank(block->census, rank - 1);
        if (upper) {
            size_t shift_count = list_shifts(layers, rank, upper, lower, shifts);
            Census after = block->census - one_on_rank(rank) + one_on_rank(rank - 1);
            const uint8_t *source = next + layers_block(layers, after)->first * stride;
            for (uint8_t *part = values; part < end; part += run * counts[upper] * counts[lower]) {
                if (run == stride)
                    lower_runs(part, source, shifts, shift_count, stride, stride);
                else
                    lower_runs(part, source, shifts, shift_count, run, stride);
                source += run * counts[upper - 1] * counts[lower + 1];
            }
        }
        run *= counts[lower];
    }
}

/* Raises each value to the most that a move of the fox leads to. A square's neighbours are the same
 * lane of the other parity, the lane to one side, and the same two a row further; the masks hide
 * those that are off the board. */
ALWAYS_INLINE void move_fox(int size, const HoundBlock *block, int parity, const uint8_t *after,
                            uint8_t *values, size_t stride) {
    int half = size / 2, side = parity ? 1 : -1, edge = parity ? half - 1 : 0;
    uint8_t has_side[LANES_MAX] = {0}, has_row[LANES_MAX] = {0};
    for (int row = 0; row < half; row++)
        for (int column = 0; column < half; column++) {
            has_side[row * half + column] = column == edge ? 0 : 255;
            has_row[row * half + column] = row == edge ? 0 : 255;
        }
    for (size_t at = 0, end = block->placings * stride; at < end; at += stride)
        EACH_VECTOR(lane, stride) {
            const uint8_t *near = after + at + lane, *far = near + side * half;
            Lanes sideways = load(has_side + lane);
            Lanes one_way = greater(load(near), load(near + side) & sideways);
            Lanes other_way =
                greater(load(far), load(far + side) & sideways) & load(has_row + lane);
            store(values + at + lane,
                  greater(greater(one_way, other_way), load(values + at + lane)));
        }
}

/* A side that cannot move has lost in this layer. A fox on the top rank has won, which comes to the
 * same as that no hound can move. */
ALWAYS_INLINE void back_up_block(const Layers *layers, const HoundBlock *block, int parity,
                                 const uint8_t *next, uint8_t *values, uint8_t *scratch,
                                 size_t stride) {
    int size = layers->size;
    uint8_t *after_fox = scratch + VECTOR_BYTES;
    memset(after_fox, 255 - block->layer, stride);
    spread(layers, block, !parity, CLOSED_TO_FOX, after_fox, stride);
    move_hounds(layers, block, next, after_fox, (void *)(scratch + padded_block_bytes(layers)),
                stride);

    values += block->first * stride;
    memset(values, block->layer, stride);
    if (parity)
        memset(values + lane_of(size, square_at(1, size - 1)), CLOSED_TO_HOUNDS, (size_t)size / 2);
    spread(layers, block, parity, CLOSED_TO_HOUNDS, values, stride);
    move_fox(size, block, parity, after_fox, values, stride);
}

/* With the size of a placing known, the loops over its vectors vanish. */
void back_up(const Layers *layers, const HoundBlock *block, int parity, const uint8_t *next,
             uint8_t *values, uint8_t *scratch) {
    switch (placing_bytes(layers->size) / VECTOR_BYTES) {
    case 1:
        back_up_block(layers, block, parity, next, values, scratch, VECTOR_BYTES);
        break;
    case 2:
        back_up_block(layers, block, parity, next, values, scratch, 2 * VECTOR_BYTES);
        break;
    case 3:
        back_up_block(layers, block, parity, next, values, scratch, 3 * VECTOR_BYTES);
        break;
    default:
        back_up_block(layers, block, parity, next, values, scratch, LANES_MAX);
    }
}
