/* Estimates for the graph of a mesh's polygons. They need no tables. */
#ifndef HEURISTICS_NAVMESH_H
#define HEURISTICS_NAVMESH_H

#include "searchkit.h"

/* Ends with NULL. */
extern const sk_heuristic *const navmesh_heuristics[];

#endif
