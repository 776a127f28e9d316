/* Pictures of a graph. `path` is NULL without a solution. If the budget is `cut`, so is the
 * picture. */
#ifndef VIEWS_GRAPH_H
#define VIEWS_GRAPH_H

#include "boards/graph/graph.h"
#include "solvers/path.h"
#include "views/svg.h"

/* A trip without goals has no start either. */
void print_graph_dot(FILE *out, const Trip *trip, const Path *path, Budget *budget);

/* For a graph that has points. */
void print_graph_svg(FILE *out, const char *title, const Trip *trip, const Explored *explored,
                     const Path *path, Budget *budget);

#endif
