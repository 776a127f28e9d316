/* The graph of a maze's junctions, derived from its cells. */
#ifndef BOARDS_MAZE_JUNCTIONS_H
#define BOARDS_MAZE_JUNCTIONS_H

#include "boards/maze/maze.h"

#define NO_VERTEX UINT32_MAX

typedef struct Corridor {
    uint32_t to; /* NO_VERTEX if none leads anywhere in this direction */
    uint32_t steps;
} Corridor;

typedef struct Vertex {
    uint32_t cell;
    Corridor corridors[DIRECTIONS]; /* by the direction of their first step */
} Vertex;

/* Junctions come first, in reading order; then the classic maze's ten corners, or another's dead
 * ends. Closing the tunnels takes corridors away, and leaves the numbers as they are. */
typedef struct Junctions {
    const Maze *maze;
    bool tunnels;
    uint32_t count, junction_count;
    Vertex *vertices;
    uint32_t *vertex_at; /* for each cell; NO_VERTEX for most */
} Junctions;

/* False if the budget is spent. */
bool junctions_build(Junctions *graph, const Maze *maze, bool tunnels, Budget *budget);

/* Of the classic maze: leaves the junctions alone, joined by corridors round the corners. */
void junctions_drop_corners(Junctions *graph);

/* Takes one step along a corridor, and turns `*heading` for the next. NO_CELL if it is blocked. */
uint32_t corridor_step(const Junctions *graph, uint32_t cell, Direction *heading);

#endif
