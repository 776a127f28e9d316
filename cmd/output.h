/* Output files appear whole or not at all: they are written under another name, then renamed. */
#ifndef CMD_OUTPUT_H
#define CMD_OUTPUT_H

#include "core/error.h"

#include <limits.h>
#include <stdio.h>

typedef struct Output {
    FILE *file;
    const char *name;      /* as the user gave it */
    char target[PATH_MAX]; /* past any symbolic link */
    char draft[PATH_MAX];  /* empty for standard output, a pipe or a device */
} Output;

/* "-" is standard output. After a success, call one of the two functions below. */
bool output_open(Output *output, const char *path, Error *error);

/* Puts the file in its place; false, with nothing left behind, if any write to it failed. */
bool output_close(Output *output, Error *error);
void output_discard(Output *output);

#endif
