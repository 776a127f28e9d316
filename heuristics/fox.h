/* Evaluations for fox and hounds. More is better for the fox. */
#ifndef HEURISTICS_FOX_H
#define HEURISTICS_FOX_H

#include "searchkit.h"

/* Ends with NULL. The first is the default, and the one that the players use. */
extern const sk_evaluation *const fox_evaluations[];

#endif
