/* Pac-Man's searches over the cells of a level, posed to the generic algorithms. The states of a
 * path are spots, as uint32_t, and the ids of its moves are Moves. */
#ifndef SOLVERS_PACMAN_PATHS_H
#define SOLVERS_PACMAN_PATHS_H

#include "boards/pacman/level.h"
#include "solvers/search.h"

typedef bool SpotTest(const void *context, Spot spot);

/* These give NULL if there is no path or the budget is spent. A path is valid until `search` is
 * used again. */

/* By BFS, to the nearest spot within `max_steps` that passes the test. */
const Path *path_to_nearest(Search *search, const Level *level, Spot from, uint64_t max_steps,
                            SpotTest *test, const void *context);

/* By A*. `shunned` is optional and marks spots: their estimate is so high that a path passes one
 * only if all paths do. */
const Path *path_to_spot(Search *search, const Level *level, Spot from, Spot to,
                         const bool *shunned);

/* The fewest steps between two points if no wall were in the way, and every edge a tunnel. */
int steps_at_least(Point a, Point b, Point size);

static inline Spot path_spot(const Path *path, size_t index) {
    return (Spot)((const uint32_t *)(const void *)path->states)[index];
}

#endif
