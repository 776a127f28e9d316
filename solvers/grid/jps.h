/* Jump point search (Harabor and Grastien, 2011 and 2014), for grids where every cell costs the
 * same. It is A* whose successors are the next cells at which a wall forces a choice. Turns in open
 * ground are not queued, and runs are made on rows of bits. */
#ifndef SOLVERS_GRID_JPS_H
#define SOLVERS_GRID_JPS_H

#include "boards/grid/grid.h"
#include "solvers/search.h"

/* These serve every query on the grid, from any thread. */
typedef struct JumpRules JumpRules;
/* The workspace that one thread reuses. */
typedef struct Jps Jps;

/* Both give NULL if the budget ran out. */
JumpRules *jps_prepare(const Grid *grid, Budget *budget);
Jps *jps_new(const JumpRules *rules, Budget *budget);

/* The result stays valid until the workspace is used again. */
const Result *jps_run(Jps *jps, const GridRoute *route, uint64_t max_states);

/* The cells that the latest run queued, and which it expanded. With NULL, it only counts them. */
size_t jps_list_queued(const Jps *jps, uint32_t *cells, bool *expanded);

#endif
