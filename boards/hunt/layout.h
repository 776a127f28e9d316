/* Where the players and the pellets of a hunt begin. What the maze's letters leave open is chosen
 * here, so that any Pac-Man maze can be hunted in. */
#ifndef BOARDS_HUNT_LAYOUT_H
#define BOARDS_HUNT_LAYOUT_H

#include "boards/hunt/ground.h"

/* For a ground that has its spots and distances. `name` is for messages. */
bool ground_lay_out(Ground *ground, const char *name, Error *error);

#endif
