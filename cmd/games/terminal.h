/* The terminal as a screen and a keyboard. It is put back as it was by terminal_close, and by
 * every signal that stops or ends the program and can be caught. */
#ifndef CMD_GAMES_TERMINAL_H
#define CMD_GAMES_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Other keys are their bytes. The arrows are in the order of Direction. */
enum { KEY_NONE = -1, KEY_END = -2, KEY_LEFT = 256, KEY_RIGHT, KEY_UP, KEY_DOWN };

/* Whether `out` can be drawn on in place. */
bool terminal_is_screen(FILE *out);
bool terminal_has_keyboard(void);

/* Switches `screen` to a page of its own, and makes keys arrive at once and unseen. */
void terminal_open(FILE *screen);
void terminal_close(void);

/* Leaves the two as they are if the terminal does not tell. */
void terminal_size(FILE *screen, int *columns, int *rows);

/* The next key of standard input. KEY_NONE if the time is over or a signal came first. */
int terminal_key(double seconds);

#endif
