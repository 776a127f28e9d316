/* The estimate `mst`: the way through the maze to the nearest stop that is left, plus the least
 * tree that joins those stops. A Route without stops has its goal as the only one. */
#ifndef HEURISTICS_MAZE_TREE_H
#define HEURISTICS_MAZE_TREE_H

#include "boards/maze/route.h"

typedef struct StopDistances StopDistances;

/* NULL if the budget is spent. */
StopDistances *stop_distances_open(const Route *route, Budget *budget);

/* SK_INFINITY if a stop is out of reach. */
sk_cost stop_tree_estimate(const StopDistances *distances, const Route *route, const void *state);

#endif
