/* A Route with stops: from its start, cell by cell, to all of them in any order. A state is the
 * cell, then a bit for each stop that is left. */
#ifndef BOARDS_MAZE_STOPS_H
#define BOARDS_MAZE_STOPS_H

#include "boards/maze/route.h"

enum { MAX_SEARCHED_STOPS = 1024 };

/* These set the route's stops, and return false without memory. A corner is the maze's outermost
 * cell or, if that is a wall, the next one diagonally; it may be a wall too. */
bool stops_at_pellets(Route *route, Budget *budget);
bool stops_at_corners(Route *route, Budget *budget);

/* For at most MAX_SEARCHED_STOPS. The problem points to `route`. False without memory. */
bool stops_pose(const Route *route, sk_problem *problem, Budget *budget);

static inline bool stop_is_left(const void *state, uint32_t stop) {
    return ((const uint32_t *)state)[1 + stop / 32] >> stop % 32 & 1;
}

#endif
