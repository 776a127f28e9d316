/* A maze for people, with a route drawn on it. */
#ifndef VIEWS_MAZE_H
#define VIEWS_MAZE_H

#include "boards/maze/route.h"
#include "solvers/path.h"

#include <stdio.h>

enum { MAZE_MAX_DRAWN_SIDE = 200 };

/* A copy of the maze's letters to draw on; NULL if it is too large to show, or without memory. */
char *maze_canvas(const Maze *maze, Budget *budget);

/* Marks every cell that a path of `route` passes, and its ends. */
void mark_route(char *canvas, const Route *route, const Path *path);

/* With `labels`, cells are drawn wider, and vertices show their numbers. */
void draw_maze(FILE *out, const Maze *maze, const char *canvas, const Junctions *labels,
               bool colour);

#define MARK_ROUTE '*'
#define MARK_START 'S'
#define MARK_END 'E'

#endif
