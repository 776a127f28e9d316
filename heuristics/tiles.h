/* Estimates for the sliding-tile puzzle. All are admissible, for any goal. */
#ifndef HEURISTICS_TILES_H
#define HEURISTICS_TILES_H

#include "boards/tiles.h"

/* Ends with NULL. */
extern const sk_heuristic *const tiles_heuristics[];

void *patterns_open(const sk_problem *problem, sk_budget *budget);
sk_cost patterns_estimate(const void *tables, const sk_problem *problem, const void *state);

#endif
