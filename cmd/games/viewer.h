/* Watching a game, a frame a turn: the pace, the pause, single steps and the keys of a player.
 * Without a terminal, frames follow each other as plain text. */
#ifndef CMD_GAMES_VIEWER_H
#define CMD_GAMES_VIEWER_H

#include "views/frame.h"

typedef struct Viewer {
    FILE *out;
    double delay; /* seconds from frame to frame */
    bool steered; /* a person plays: without a keyboard, each turn reads a key of standard input */
    Budget *budget;

    bool on_screen, has_keys, paused;
    double due;
    Direction arrow; /* the latest arrow key of the last frame; DIRECTIONS if there was none */
} Viewer;

/* Set the first four fields. Only one viewer is open at a time. */
void viewer_open(Viewer *viewer);

/* Shows a frame until the next is due. False once the user has seen enough, the output is broken
 * or the budget is spent. */
bool viewer_show(Viewer *viewer, const Frame *frame);

/* Gives the terminal back, with `last` left on it unless that is NULL. */
void viewer_close(Viewer *viewer, const Frame *last);

#endif
