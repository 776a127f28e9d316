/* Finding a route through a maze, from vertex to vertex or cell by cell. A state is the number of
 * the vertex or the cell, and a move's id is its Direction. */
#ifndef BOARDS_MAZE_ROUTE_H
#define BOARDS_MAZE_ROUTE_H

#include "boards/maze/junctions.h"

/* Fine enough to rank straight-line distances, and decimal for estimates that users type. */
#define ROUTE_SCALE INT64_C(1000000)

typedef struct FixedEstimate {
    uint32_t state;
    sk_cost estimate;
} FixedEstimate;

typedef struct Route {
    const Maze *maze;
    const Junctions *graph; /* NULL to go cell by cell */
    bool tunnels;
    bool counts_between; /* a corridor costs the cells between its ends, not its steps */
    Direction order[DIRECTIONS];
    uint32_t from, to;
    const FixedEstimate *fixed; /* these replace the heuristic's; the first for a state counts */
    size_t fixed_count;
    /* Optional, in place of `to`: cells to visit, in rising order. See stops.h. */
    const uint32_t *stops;
    uint32_t stop_count;
} Route;

/* The problem points to `route`, and ignores its stops. */
void route_pose(const Route *route, sk_problem *problem);

static inline uint32_t route_cell(const Route *route, uint32_t state) {
    return route->graph ? route->graph->vertices[state].cell : state;
}

#endif
