/* What the parts of the tour search share: the cells that can be reached, the best walk so far, and
 * what is known of the shortest. */
#ifndef SOLVERS_MAZE_TOUR_YARD_H
#define SOLVERS_MAZE_TOUR_YARD_H

#include "boards/maze/route.h"
#include "solvers/search.h"

#define NO_NODE UINT32_MAX

/* Nodes are the reachable cells, numbered by their distance from the start, which is 0. */
typedef struct YardNode {
    uint32_t cell;
    uint32_t next[DIRECTIONS]; /* NO_NODE at a wall */
    bool is_stop;              /* the start is one too */
} YardNode;

/* All zero is empty. */
typedef struct Walk {
    uint32_t *nodes;
    size_t count, room;
} Walk;

typedef struct Yard {
    Budget *budget;
    uint64_t max_states;
    YardNode *nodes;
    uint32_t count, stop_count;
    Walk best;
    size_t lower_bound; /* in steps */
    Counters counters;

    /* Of the latest breadth-first search: the nodes in the order met, and where each came from. */
    struct Visit {
        uint32_t parent, distance;
    } * visits;
    uint32_t *queue, queued;
    uint64_t steps; /* taken by all such searches */
} Yard;

/* SK_RUNNING, SK_UNSOLVABLE if a stop is out of reach, or the budget's stop. */
sk_status yard_open(Yard *yard, const Route *route, uint64_t max_states, Budget *budget);

/* Breadth first from `from` to the nearest node that is `wanted`, which it returns. With NULL, or
 * if there is none, it visits every node and returns NO_NODE; so it does if the budget is spent. */
uint32_t yard_search(Yard *yard, uint32_t from, const bool *wanted);

bool walk_add(Walk *walk, uint32_t node, Budget *budget);
/* Extends a walk by the way that the latest search, from its end, found to `node`. */
bool walk_extend(Walk *walk, const Yard *yard, uint32_t node);
/* Makes the walk the best if it is shorter, and frees the other. */
void yard_offer(Yard *yard, Walk *walk);

static inline size_t yard_best_length(const Yard *yard) {
    return yard->best.count - 1;
}

/* Whether to go on: the best walk is not proved yet, and no limit is reached. */
static inline bool yard_goes_on(const Yard *yard) {
    return yard->lower_bound < yard_best_length(yard) && !yard->budget->stop &&
           yard->counters.generated < yard->max_states;
}

#endif
