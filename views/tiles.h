/* The sliding-tile puzzle as text. */
#ifndef VIEWS_TILES_H
#define VIEWS_TILES_H

#include "searchkit.h"

#include <stdio.h>

/* The start, with the goal beside it. */
void draw_tiles(FILE *out, const sk_problem *problem);

#endif
