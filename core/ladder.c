#include "core/ladder.h"

/* A bucket with more entries than this is spread over the rungs below rather than sorted. */
enum { MOST_SORTED = 12 };

/* Empties the nearest bucket that has entries, and returns its number. */
static size_t take_bucket(Ladder *ladder, uint32_t *first, uint32_t *count) {
    size_t word = (size_t)__builtin_ctzll(ladder->filled_words);
    size_t bucket = word * 64 + (size_t)__builtin_ctzll(ladder->filled[word]);
    ladder->filled[word] &= ladder->filled[word] - 1;
    ladder->filled_words &= ladder->filled_words - !ladder->filled[word];
    *first = ladder->buckets[bucket].first;
    *count = ladder->buckets[bucket].count;
    ladder->buckets[bucket].first = ladder->buckets[bucket].count = 0;
    return bucket;
}

/* The list is turned round first, so that the new lists have their newest first again. Entries with
 * equal keys then reach the run in order, and cost nothing to sort. */
static void spread(Ladder *ladder, uint32_t first) {
    LadderCell *cells = ladder->cells;
    uint32_t oldest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t cell = first, next; cell; oldest = cell, cell = next) {
        least = cells[cell].key < least ? cells[cell].key : least;
        next = cells[cell].next;
        cells[cell].next = oldest;
    }
    ladder->base = least;
    for (uint32_t cell = oldest, next; cell; cell = next) {
        next = cells[cell].next;
        ladder_link(ladder, cell, cells[cell].key);
    }
}

bool ladder_refill(Ladder *ladder) {
    uint32_t first, count;
    while (take_bucket(ladder, &first, &count) >> LADDER_DIGIT_BITS && count > MOST_SORTED)
        spread(ladder, first);
    if (!ladder_reserve_near(ladder, count))
        return false;

    LadderCell *cells = ladder->cells;
    uint32_t last = first;
    int64_t greatest = 0;
    for (uint32_t cell = first; cell; last = cell, cell = cells[cell].next) {
        greatest = cells[cell].key > greatest ? cells[cell].key : greatest;
        ladder_push_near(ladder, (HeapEntry){cells[cell].key, cells[cell].rank, cells[cell].id});
    }
    ladder->base = greatest;
    cells[last].next = ladder->free_cell;
    ladder->free_cell = first;
    return true;
}

void ladder_clear(Ladder *ladder) {
    for (uint32_t first, count; ladder->filled_words;)
        take_bucket(ladder, &first, &count);
    ladder->base = 0;
    ladder->run_count = ladder->heap.count = ladder->cell_count = ladder->free_cell = 0;
}

void ladder_list(const Ladder *ladder, HeapEntry *entries) {
    for (size_t i = 0; i < ladder->run_count; i++)
        *entries++ = ladder->run[i];
    for (size_t i = 0; i < ladder->heap.count; i++)
        *entries++ = ladder->heap.entries[i];
    const LadderCell *cells = ladder->cells;
    for (size_t bucket = 0; bucket < LADDER_BUCKETS; bucket++)
        for (uint32_t cell = ladder->buckets[bucket].first; cell; cell = cells[cell].next)
            *entries++ = (HeapEntry){cells[cell].key, cells[cell].rank, cells[cell].id};
}
