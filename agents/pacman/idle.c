/* The agent that does nothing: the least that an agent's file must hold. */
#include "agents/pacman/agent.h"

static Move move(Mind *mind, const Observation *seen) {
    return STAY;
}

const PacmanAgent pacman_idle = {.name = "idle", .help = "stands still", .move = move};
