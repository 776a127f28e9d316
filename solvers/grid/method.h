/* The choice behind --algo auto. Every method is exact, and preprocessing has to pay for itself. */
#ifndef SOLVERS_GRID_METHOD_H
#define SOLVERS_GRID_METHOD_H

#include "boards/grid/grid.h"
#include "boards/scenario.h"

typedef enum { METHOD_ASTAR, METHOD_LANDMARKS, METHOD_JPS, METHOD_SUBGOALS } Method;

/* It looks at the ends of the queries, never at their lengths. `memory` is in bytes. */
Method method_choose(const Grid *grid, const Query *queries, size_t count, size_t memory);

const char *method_name(Method method);

#endif
