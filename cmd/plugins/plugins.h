/* Plug-ins: shared objects that bring problems, games and heuristics. */
#ifndef CMD_PLUGINS_PLUGINS_H
#define CMD_PLUGINS_PLUGINS_H

#include "cmd/job.h"

/* Loads the file of every --plugin among the arguments, and takes those out. What they bring joins
 * the table of commands. */
bool plugins_load(int *argc, char **argv, Error *error);

/* A name from a plug-in becomes a word of the command line, a column, or part of a script. */
bool plugin_name_is_plain(const char *name, Error *error);

/* The command for a board that poses a problem or a game; NULL with `error` or the budget's `stop`
 * set. It lives as long as the budget. */
const Command *plugin_command(const sk_board *board, Budget *budget, Error *error);

#endif
