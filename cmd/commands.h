/* Everything that can follow "search": problems, and tools that work on them. */
#ifndef CMD_COMMANDS_H
#define CMD_COMMANDS_H

#include "cmd/job.h"

typedef struct Tool {
    const char *name;
    const char *usage; /* what follows its name */
    const char *summary;
    int (*main)(int argc, char **argv); /* argv[0] is its name; returns the exit code */
    const char *examples, *notes;
    const Option *options; /* its own, beside those of a problem that it takes */
} Tool;

extern const Command nqueens_command, maze_command, graph_command, grid_command, navmesh_command,
    tiles_command, fox_command, pacman_command, hunt_command;
extern const Tool sweep_tool, plot_tool, audit_tool, list_tool, manual_tool, completion_tool;

/* NULL past the last. */
const Command *command_at(size_t index);
const Tool *tool_at(size_t index);

/* For plug-ins: adds a command, or replaces the one of its name. False if there are too many. */
bool command_put(const Command *command);

/* NULL, with the valid names in `error`, if there is none. */
const Command *command_named(const char *name, Error *error);

/* For a tool without arguments: whether it is to run. If not, the help or an error has been
 * printed, and `code` is the exit code. */
bool tool_takes_nothing(const Tool *tool, int argc, char **argv, int *code);

/* Reads the command's arguments, then runs it or prints its help; returns the exit code. */
int command_main(const Command *command, int argc, char **argv);

#endif
