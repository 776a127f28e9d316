/* A maze's graph of junctions, for other programs and for the eye. Each corridor comes once. */
#ifndef VIEWS_MAZE_GRAPH_H
#define VIEWS_MAZE_GRAPH_H

#include "boards/maze/route.h"

#include <stdio.h>

/* Each shows the route's graph at its costs, and stops early if the budget is spent. */
typedef void GraphWriter(FILE *out, const Route *route, Budget *budget);
GraphWriter put_junction_edges, put_junction_dot, put_junction_matrix;

void picture_junction_matrix(FILE *out, const Junctions *graph);

#endif
