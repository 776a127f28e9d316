/* The algorithms that only grids have, jps and auto, from the option to the record. */
#ifndef CMD_GRID_METHODS_H
#define CMD_GRID_METHODS_H

#include "cmd/solve/solve.h"
#include "solvers/grid/method.h"

extern const Choice grid_algorithms[];

/* Call after solve_open, with any query's problem. */
bool grid_method_open(Job *job, Plan *plan, Solver *solver, const sk_problem *problem,
                      const Query *queries);

void grid_method_solve(Unit *unit, const Plan *plan, const Solver *solver,
                       const sk_problem *problem);

#endif
