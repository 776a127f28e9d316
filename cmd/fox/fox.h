/* What the modes of `search fox` share: solving in fox.c, matches and exploits in match.c, and
 * the game in the terminal in play.c. */
#ifndef CMD_FOX_FOX_H
#define CMD_FOX_FOX_H

#include "agents/fox/player.h"
#include "cmd/games/games.h"
#include "cmd/minimax/minimax.h"

typedef struct FoxInstance {
    FoxBoard board;
    sk_game game;
    GameSolver solver;
    FoxPlayer players[2];
    FoxTable opening; /* if a player is perfect */

    Batch batch;
    int64_t wins[2], plies;
    Record summary;
} FoxInstance;

extern const Mode fox_match_mode, fox_exploit_mode, fox_play_mode;

/* The board of one game: with --fox random, the fox's square is drawn. */
FoxBoard fox_board_of_game(const Job *job, Random *random);

/* The worker's own; NULL without memory. */
FoxMind *fox_mind_of(Unit *unit);

/* Adds `needed_bytes` and warns, if the table was refused its memory. */
void fox_report_need(const Job *job, const FoxTable *table, Record *record);

/* Adds `start`, except for people, who see the board. */
void fox_record_start(Unit *unit);

#endif
