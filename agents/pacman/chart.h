/* The graph of junctions and dead ends that an agent draws from what it sees as it walks. */
#ifndef AGENTS_PACMAN_CHART_H
#define AGENTS_PACMAN_CHART_H

#include "agents/pacman/agent.h"
#include "boards/maze/junctions.h"

typedef struct Landmark {
    Point at;
    Corridor corridors[DIRECTIONS]; /* those of which he has been on every cell */
} Landmark;

typedef struct Visit {
    bool made;
    Spot beside[DIRECTIONS];
    uint32_t vertex; /* or NO_VERTEX */
} Visit;

typedef struct ChartEdge {
    uint32_t from, to, steps;
} ChartEdge;

/* Vertices and edges are listed as he finds them. */
typedef struct Chart {
    Landmark *vertices;
    ChartEdge *edges;
    uint32_t count, edge_count;
    Visit *visits; /* for each spot */
} Chart;

/* Also shows it to onlookers. */
bool chart_open(Chart *chart, Mind *mind, const Observation *seen);

/* Call once a turn. */
void chart_note(Chart *chart, const Observation *seen);

/* By A* over the known corridors; a move's id is its first step. NULL if they do not lead there. */
const Path *chart_path(const Chart *chart, Search *search, Point size, uint32_t from, uint32_t to);

#endif
