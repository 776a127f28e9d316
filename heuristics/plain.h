/* The callbacks that are the same on every board. */
#ifndef HEURISTICS_PLAIN_H
#define HEURISTICS_PLAIN_H

#include "searchkit.h"

sk_cost estimate_zero(const void *tables, const sk_problem *problem, const void *state);
sk_value evaluate_zero(const sk_game *game, const void *state);

/* Admissible and consistent, whatever the instance. */
unsigned both_promises(const void *tables, const sk_problem *problem);

#endif
