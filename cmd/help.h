/* Help, written from the tables. */
#ifndef CMD_HELP_H
#define CMD_HELP_H

#include "cmd/options.h"

#include <stdio.h>

void print_overview(FILE *out);

/* Starts with the examples. `notes` may be NULL. */
void print_help(FILE *out, const char *name, const char *summary, const char *examples,
                const Options *options, const char *notes);

/* The choices of an option that has a table of them, one a line, with what each means. */
void print_choices(FILE *out, const Option *option, int indent);

#endif
