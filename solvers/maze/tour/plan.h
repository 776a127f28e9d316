/* An order in which to decide the passages, such that few forks at a time are on the frontier: with
 * some of their passages decided and some not. */
#ifndef SOLVERS_MAZE_TOUR_PLAN_H
#define SOLVERS_MAZE_TOUR_PLAN_H

#include "solvers/maze/tour/passages.h"

enum { FRONTIER_SLOTS = 12 };

typedef struct Stage {
    uint32_t passage;
    uint8_t slots[2]; /* where its forks are on the frontier */
    bool leaves[2];   /* whether each leaves it with this passage */
} Stage;

/* A stage for each passage. NULL if no order that was tried fits the slots, or the budget is spent.
 */
Stage *plan_stages(const Passages *passages, const Maze *maze);

#endif
