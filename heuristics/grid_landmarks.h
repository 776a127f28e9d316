/* Landmarks (Goldberg and Harrelson, 2005). If the distances from a cell to all others are known,
 * the triangle inequality bounds the distance between any two, walls and terrain included. */
#ifndef HEURISTICS_GRID_LANDMARKS_H
#define HEURISTICS_GRID_LANDMARKS_H

#include "boards/grid/grid.h"

/* About the memory that landmarks_open takes. */
size_t landmarks_bytes(const Grid *grid);

void *landmarks_open(const sk_problem *problem, sk_budget *budget);
sk_cost landmarks_estimate(const void *tables, const sk_problem *problem, const void *state);

#endif
