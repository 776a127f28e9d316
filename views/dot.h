/* What the files for Graphviz have in common. */
#ifndef VIEWS_DOT_H
#define VIEWS_DOT_H

#include "views/svg.h"

#define DOT_SOLUTION "color=\"" SVG_SOLUTION "\", penwidth=2.5"

/* For the inside of a quoted label. */
void put_dot(FILE *out, const char *text);

#endif
