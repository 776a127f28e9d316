/* The ghosts' house: a part of the maze behind a door. It is not Pac-Man's part (without a P, the
 * largest), and it holds a ghost or no pellets. */
#ifndef BOARDS_MAZE_HOUSE_H
#define BOARDS_MAZE_HOUSE_H

#include "boards/maze/maze.h"

/* For each cell, whether it lies in a house; NULL if the budget is spent. */
bool *maze_find_house(const Maze *maze, Budget *budget);

#endif
