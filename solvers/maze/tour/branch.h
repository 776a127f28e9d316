/* The shortest order of the stops by branch and bound, after Held and Karp (1971). A walk is a
 * spanning tree in which every stop has two legs, so the least tree bounds it from below. Penalties
 * on the stops push that tree towards a walk, and branches take one leg or forbid it. */
#ifndef SOLVERS_MAZE_TOUR_BRANCH_H
#define SOLVERS_MAZE_TOUR_BRANCH_H

#include "solvers/maze/tour/orders.h"

typedef struct Brancher Brancher;

/* NULL without memory. */
Brancher *brancher_open(Orders *orders);

/* Works on for a while, as programme_advance does. It raises the lower bound as it goes. */
void brancher_advance(Brancher *brancher, uint64_t effort);

#endif
