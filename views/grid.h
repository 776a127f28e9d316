/* A grid and a route on it, as text and as a picture. `path` is NULL without a solution. */
#ifndef VIEWS_GRID_H
#define VIEWS_GRID_H

#include "boards/grid/grid.h"
#include "solvers/path.h"
#include "views/svg.h"

/* Of a map that is too large for a terminal it shows the part round the route, if that fits. */
void draw_grid(FILE *out, const GridRoute *route, const Path *path, bool colour);

void draw_grid_svg(FILE *out, const char *title, const GridRoute *route, const Explored *explored,
                   const Path *path, Budget *budget);

#endif
