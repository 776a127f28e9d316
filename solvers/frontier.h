/* The frontier of the general loop: node ids in a queue, a stack or a heap. */
#ifndef SOLVERS_FRONTIER_H
#define SOLVERS_FRONTIER_H

#include "core/heap.h"
#include "solvers/algorithms.h"

typedef struct Frontier {
    Take take;
    size_t size;
    Heap heap;
    uint32_t *ids; /* of a queue or a stack: `size` of them, from `head` on */
    size_t head, room;
} Frontier;

static inline void frontier_reset(Frontier *frontier, Take take) {
    frontier->take = take;
    frontier->size = frontier->head = frontier->heap.count = 0;
}

/* A queue and a stack look only at the entry's id. */
static inline bool frontier_push(Frontier *frontier, HeapEntry entry) {
    if (frontier->take == TAKE_LEAST_KEY) {
        if (!heap_push(&frontier->heap, entry))
            return false;
    } else {
        size_t end = frontier->head + frontier->size;
        if (!budget_reserve(frontier->heap.budget, &frontier->ids, &frontier->room, end + 1,
                            sizeof entry.id))
            return false;
        frontier->ids[end] = entry.id;
    }
    frontier->size++;
    return true;
}

static inline HeapEntry frontier_pop(Frontier *frontier) {
    frontier->size--;
    if (frontier->take == TAKE_LEAST_KEY)
        return heap_pop(&frontier->heap);
    size_t at = frontier->take == TAKE_OLDEST ? frontier->head++ : frontier->size;
    return (HeapEntry){.id = frontier->ids[at]};
}

/* Turns over the part of a stack that lies above its first `kept` entries. */
static inline void frontier_reverse_top(Frontier *frontier, size_t kept) {
    for (size_t low = kept, high = frontier->size; low + 1 < high; low++, high--) {
        uint32_t id = frontier->ids[low];
        frontier->ids[low] = frontier->ids[high - 1];
        frontier->ids[high - 1] = id;
    }
}

/* Writes all `size` entries: those of a queue or a stack oldest first, of a heap in no order. */
static inline void frontier_list(const Frontier *frontier, HeapEntry *entries) {
    for (size_t i = 0; i < frontier->size; i++)
        entries[i] = frontier->take == TAKE_LEAST_KEY
                         ? frontier->heap.entries[i]
                         : (HeapEntry){.id = frontier->ids[frontier->head + i]};
}

#endif
