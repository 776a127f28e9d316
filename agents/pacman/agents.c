/* The table of agents, in the order of the help. */
#include "agents/pacman/agent.h"

const PacmanAgent *const pacman_agents[] = {
    &pacman_idle,   &pacman_random,  &pacman_boustrophedon, &pacman_mapper,
    &pacman_homing, &pacman_route,   &pacman_weighted,      &pacman_nearest,
    &pacman_radar,  &pacman_planner, &pacman_human,         NULL,
};
