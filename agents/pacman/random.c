/* A random walk. */
#include "agents/pacman/habits.h"

static Move move(Mind *mind, const Observation *seen) {
    return must_flee(mind, seen) ? flee_at_random(mind, seen) : wander_on(mind, seen);
}

const PacmanAgent pacman_random = {
    .name = "random",
    .help = "wanders, and flees from a ghost within two cells",
    .traits = AGENT_FLEES | AGENT_IS_RANDOM,
    .move = move,
};
