/* Edges as they stand on a slide: S -> A 1, or S->A: 1. */
#ifndef BOARDS_GRAPH_ARROWS_H
#define BOARDS_GRAPH_ARROWS_H

#include "boards/graph/fields.h"

/* Takes an arrow between the two names out of the row. One within a name stays, if the row is an
 * edge without it. Sets the row's `fault` for a line or an arrow that does not lead forwards. */
void fields_drop_arrow(Fields *fields);

#endif
