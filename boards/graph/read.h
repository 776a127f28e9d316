/* Reading a graph in either format: what the file says decides, not its name. */
#ifndef BOARDS_GRAPH_READ_H
#define BOARDS_GRAPH_READ_H

#include "boards/graph/graph.h"
#include "core/lines.h"

/* These are false with the error or the budget's stop set. */
bool graph_read(Graph *graph, Lines *lines, bool undirected);
bool graph_load(Graph *graph, const char *path, bool undirected, Budget *budget, Error *error);
bool graph_load_points(Graph *graph, const char *path, Budget *budget, Error *error);

#endif
