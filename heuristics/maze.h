/* Estimates for a Route: distances that ignore the walls and know the tunnels, and the one of
 * maze_tree.h. Their tables hold for one goal or one set of stops, and any start. */
#ifndef HEURISTICS_MAZE_H
#define HEURISTICS_MAZE_H

#include "searchkit.h"

/* Ends with NULL. */
extern const sk_heuristic *const maze_heuristics[];

#endif
