/* A person at the arrow keys. As with the arcade's joystick, a turn may be asked for early. */
#include "agents/pacman/agent.h"

static Move move(Mind *mind, const Observation *seen) {
    Move *wish = mind->memory;
    if (seen->arrow != STAY || seen->facing == STAY)
        *wish = seen->arrow;
    return *wish != STAY && seen->beside[*wish] != NO_SPOT ? *wish : seen->facing;
}

const PacmanAgent pacman_human = {
    .name = "human",
    .help = "you, with the arrow keys",
    .traits = AGENT_IS_HUMAN,
    .memory_size = sizeof(Move),
    .move = move,
};
