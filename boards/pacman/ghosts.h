/* How the ghosts choose their way. They are a part of the rules, which a player may know. */
#ifndef BOARDS_PACMAN_GHOSTS_H
#define BOARDS_PACMAN_GHOSTS_H

#include "boards/pacman/game.h"

/* The arcade's times are given in seconds. */
enum { TURNS_A_SECOND = 8 };

/* The ways that a ghost may take in the coming turn; none if it rests. */
MoveSet ghost_options(const Level *level, const Game *game, int ghost);

/* The one of `options` that suits its target; STAY if there is none. */
Move ghost_preference(const Level *level, const Game *game, int ghost, MoveSet options);

/* What each ghost does in the coming turn. Without `chance`, what it prefers. */
void ghosts_choose(const Level *level, const Game *game, Random *chance, Move ways[MAX_GHOSTS]);

/* Under arcade rules: whether this is a phase of scatter, and how many more turns without power it
 * lasts. */
bool ghosts_scatter(const Game *game);
int32_t phase_turns_left(const Game *game);

/* Under arcade rules Blinky takes an extra step once in so many turns; 0 before he speeds up. */
int blinky_spurt_period(const Level *level, const Game *game);

#endif
