/* Listening to a search. With an observer the general loop runs, and a node keeps its id for the
 * whole pass; solvers/engine.h shows the nodes and the frontier. To end the search, an observer
 * sets its `result.status`. */
#ifndef SOLVERS_OBSERVER_H
#define SOLVERS_OBSERVER_H

#include "solvers/search.h"

typedef enum {
    EVENT_PASS,    /* a pass begins, with no nodes; most algorithms make only one */
    EVENT_QUEUED,  /* the node joined the frontier */
    EVENT_SKIPPED, /* it left unchecked: superseded, or its state was already expanded */
    EVENT_TAKEN,   /* it left the frontier, and a step begins */
    EVENT_CHECKED, /* it is about to be tested for the goal */
    EVENT_GOAL,    /* it passed that test */
    EVENT_STEP     /* the step that took it is over */
} Event;

typedef struct Observer {
    void *context;
    void (*notice)(void *context, Search *search, Event event, uint32_t node);
    /* Optional: takes the next node off the frontier, in place of the tie rule. */
    uint32_t (*take)(void *context, Search *search);
} Observer;

#endif
