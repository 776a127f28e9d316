/* The choice behind --algo auto. Every method is exact, and preprocessing has to pay for itself.
 * The choice rests on counts, never on the clock or on the lengths that the queries expect. */
#ifndef SOLVERS_GRID_METHOD_H
#define SOLVERS_GRID_METHOD_H

#include "boards/scenario.h"
#include "solvers/grid/hierarchy.h"
#include "solvers/grid/jps.h"

typedef enum { METHOD_ASTAR, METHOD_LANDMARKS, METHOD_JPS, METHOD_SUBGOALS } Method;

typedef struct Plan {
    Method method;
    JumpRules *jump_rules; /* for METHOD_JPS */
    Hierarchy *hierarchy;  /* for METHOD_SUBGOALS */
} Plan;

/* The ends must be open cells. False if the budget ran out. */
bool plan_queries(Plan *plan, const Grid *grid, const Query *queries, size_t count, Budget *budget);

const char *method_name(Method method);

#endif
