/* Jump point search (Harabor and Grastien, 2011 and 2014), for grids where every cell costs the
 * same: A* over jumps. They do not depend on the goal, so each is found once and kept for later
 * queries. The search ends at the first point that has a clear line to the goal. */
#ifndef SOLVERS_GRID_JPS_H
#define SOLVERS_GRID_JPS_H

#include "solvers/grid/jumps.h"
#include "solvers/search.h"

/* The workspace that one thread reuses. */
typedef struct Jps Jps;

/* NULL without memory. */
Jps *jps_new(const JumpRules *rules, Budget *budget);

/* The result stays valid until the workspace is used again. */
const Result *jps_run(Jps *jps, const GridRoute *route, uint64_t max_states);

/* The cells that the latest run queued, and which it expanded. With NULL, it only counts them. */
size_t jps_list_queued(const Jps *jps, uint32_t *cells, bool *expanded);

#endif
