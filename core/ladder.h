/* A priority queue with the order of core/heap.h, and much faster where keys mostly rise, as they
 * do in UCS and A*. Far entries wait unsorted in buckets that are wider the further they lie from
 * `base`, one rung of buckets for each digit of the key. Only the nearest bucket is ever sorted.
 * Keys may fall too: at worst the ladder is a heap. */
#ifndef CORE_LADDER_H
#define CORE_LADDER_H

#include "core/heap.h"

enum {
    LADDER_DIGIT_BITS = 8,
    LADDER_BUCKETS = 64 / LADDER_DIGIT_BITS << LADDER_DIGIT_BITS,
    LADDER_MOST_SHIFTS = 24 /* an entry that lies deeper in the run than this goes to the heap */
};

/* A far entry, or a free cell. Cell 0 is never used, and ends a list. */
typedef struct LadderCell {
    int64_t key, rank;
    uint32_t id, next;
} LadderCell;

/* Set the heap's `budget` and `compare`, and leave the rest zero. Keys are at least 0. */
typedef struct Ladder {
    int64_t base;   /* entries with keys up to this are near: in the run or the heap */
    HeapEntry *run; /* sorted, with the least last */
    size_t run_count, run_room;
    Heap heap;

    LadderCell *cells;
    size_t cell_count, cell_room;
    uint32_t free_cell;
    uint64_t filled_words; /* a bit for each word of `filled` that is not 0 */
    uint64_t filled[LADDER_BUCKETS / 64];
    struct {
        uint32_t first, count; /* newest first */
    } buckets[LADDER_BUCKETS];
} Ladder;

void ladder_clear(Ladder *ladder);
/* Writes every entry, in no order. */
void ladder_list(const Ladder *ladder, HeapEntry *entries);

/* Brings the nearest bucket near. False without memory. */
bool ladder_refill(Ladder *ladder);

static inline bool ladder_reserve_near(Ladder *ladder, size_t more) {
    Heap *heap = &ladder->heap;
    return budget_reserve(heap->budget, &ladder->run, &ladder->run_room, ladder->run_count + more,
                          sizeof(HeapEntry)) &&
           budget_reserve(heap->budget, &heap->entries, &heap->room, heap->count + more,
                          sizeof(HeapEntry));
}

static inline void ladder_push_near(Ladder *ladder, HeapEntry entry) {
    HeapEntry *run = ladder->run;
    size_t at = ladder->run_count;
    if (at > LADDER_MOST_SHIFTS &&
        heap_before(&ladder->heap, &run[at - LADDER_MOST_SHIFTS], &entry)) {
        heap_lift(&ladder->heap, ladder->heap.count++, entry);
        return;
    }
    for (; at && heap_before(&ladder->heap, &run[at - 1], &entry); at--)
        run[at] = run[at - 1];
    run[at] = entry;
    ladder->run_count++;
}

/* The rung is the highest digit in which the key differs from `base`. */
static inline void ladder_link(Ladder *ladder, uint32_t cell, int64_t key) {
    int rung = (63 - __builtin_clzll((uint64_t)(key ^ ladder->base) | 1)) / LADDER_DIGIT_BITS;
    int64_t digit = key >> rung * LADDER_DIGIT_BITS & ((1 << LADDER_DIGIT_BITS) - 1);
    size_t bucket = (size_t)rung << LADDER_DIGIT_BITS | (size_t)digit;
    ladder->cells[cell].next = ladder->buckets[bucket].first;
    ladder->buckets[bucket].first = cell;
    ladder->buckets[bucket].count++;
    ladder->filled[bucket / 64] |= UINT64_C(1) << bucket % 64;
    ladder->filled_words |= UINT64_C(1) << bucket / 64;
}

static inline bool ladder_push(Ladder *ladder, HeapEntry entry) {
    if (entry.key <= ladder->base) {
        if (!ladder_reserve_near(ladder, 1))
            return false;
        ladder_push_near(ladder, entry);
        return true;
    }
    uint32_t cell = ladder->free_cell;
    if (cell)
        ladder->free_cell = ladder->cells[cell].next;
    else if (budget_reserve(ladder->heap.budget, &ladder->cells, &ladder->cell_room,
                            ladder->cell_count + 2, sizeof(LadderCell)))
        cell = (uint32_t)++ladder->cell_count;
    else
        return false;
    ladder->cells[cell] = (LadderCell){entry.key, entry.rank, entry.id, 0};
    ladder_link(ladder, cell, entry.key);
    return true;
}

/* The ladder must not be empty. False without memory. */
static inline bool ladder_pop(Ladder *ladder, HeapEntry *least) {
    Heap *heap = &ladder->heap;
    if (!ladder->run_count && !heap->count && !ladder_refill(ladder))
        return false;
    if (heap->count && (!ladder->run_count ||
                        heap_before(heap, heap->entries, &ladder->run[ladder->run_count - 1])))
        *least = heap_pop(heap);
    else
        *least = ladder->run[--ladder->run_count];
    return true;
}

#endif
