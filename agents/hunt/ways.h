/* Choosing among ways, for the players of both sides. */
#ifndef AGENTS_HUNT_WAYS_H
#define AGENTS_HUNT_WAYS_H

#include "boards/hunt/ground.h"
#include "core/random.h"

/* Those of `ways` that are also `liked`, or all of them if none is. */
static inline Ways prefer(Ways ways, Ways liked) {
    return ways & liked ? ways & liked : ways;
}

static inline int count_ways(Ways ways) {
    return (int)((ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3 & 1));
}

/* NO_WAY if there is none. */
static inline Direction pick_way(Ways ways, Random *random) {
    if (ways & (ways - 1))
        for (uint32_t skip = random_below(random, (uint32_t)count_ways(ways)); skip; skip--)
            ways &= ways - 1;
    return first_way(ways | WAY(NO_WAY));
}

#endif
