/* The process's side of a run: signals, messages, progress and exit codes. */
#ifndef CMD_CONSOLE_H
#define CMD_CONSOLE_H

#include "cmd/progress.h"
#include "core/error.h"
#include "searchkit.h"

#include <stdatomic.h>
#include <stdio.h>

/* Rising in gravity: of several, the greatest is the one to return. */
enum {
    EXIT_DONE = 0,
    EXIT_NO = 1,
    EXIT_BAD_INPUT = ERROR_INPUT,
    EXIT_LIMIT = 3,
    EXIT_SYSTEM = ERROR_SYSTEM,
    EXIT_INTERRUPTED = 130
};

/* Set by Ctrl-C, SIGTERM and SIGHUP. */
extern atomic_int console_cancel;

void console_open(void);
/* False once a write to standard output has failed. Ask soon after, while errno has the cause. */
bool console_output_works(void);
/* As fflush, but true on success, and it remembers why standard output failed. */
bool console_flush(FILE *out);
/* Flushes standard output. Returns `code`, or EXIT_SYSTEM if anything could not be written. */
int console_close(int code);

int exit_code_of(sk_status status);

/* Prints the error, and returns its exit code. */
int console_fail(const Error *error);
PRINTF_LIKE(1) void console_warn(const char *format, ...);

bool console_has_colour(FILE *out);

#endif
