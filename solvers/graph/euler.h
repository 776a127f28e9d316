/* A trail that uses every edge exactly once, by Hierholzer's algorithm. */
#ifndef SOLVERS_GRAPH_EULER_H
#define SOLVERS_GRAPH_EULER_H

#include "boards/graph/graph.h"

typedef enum {
    EULER_CIRCUIT,
    EULER_TRAIL,
    EULER_ODD,        /* too many odd nodes */
    EULER_APART,      /* the edges do not hang together */
    EULER_WRONG_START /* trails exist, but none from there */
} EulerKind;

typedef struct Euler {
    EulerKind kind;
    uint32_t *trail; /* edge_count + 1 nodes */
    sk_cost cost;
    /* Nodes of odd degree; with directed edges, those with more in than out or the reverse. */
    uint32_t *odd;
    size_t odd_count;
} Euler;

/* `start` may be NO_ID. False if the budget is spent. */
bool euler_find(Euler *euler, const Graph *graph, uint32_t start, Budget *budget);

#endif
