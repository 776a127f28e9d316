/* The algorithms that only grids have, jps and auto, from the option to the record. */
#ifndef CMD_GRID_METHODS_H
#define CMD_GRID_METHODS_H

#include "cmd/solve.h"
#include "solvers/grid/climb.h"
#include "solvers/grid/jps.h"
#include "solvers/grid/method.h"

extern const Choice grid_algorithms[];

/* What was prepared for all queries; with neither, the solver's generic algorithm runs. */
typedef struct Prepared {
    const JumpRules *jump_rules;
    const Hierarchy *hierarchy;
    const char *method; /* the one that auto chose */
} Prepared;

/* Call after solve_open, with any query's problem. */
bool grid_method_open(Job *job, Prepared *prepared, Solver *solver, const sk_problem *problem,
                      const Query *queries);

void grid_method_solve(Unit *unit, const Prepared *prepared, const Solver *solver,
                       const sk_problem *problem);

#endif
