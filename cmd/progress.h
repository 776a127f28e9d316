/* One line on a terminal's standard error. It appears once the program has run for a second and
 * changes ten times a second at most, so these may be called often. On other threads than the one
 * that opened it they do nothing. */
#ifndef CMD_PROGRESS_H
#define CMD_PROGRESS_H

#include "core/error.h"

#include <stddef.h>

void progress_open(void);

PRINTF_LIKE(1) void progress_show(const char *format, ...);
void progress_bar(double done, double total); /* with the time left */
void progress_clear(void);

bool progress_is_wanted(void);
/* For steps that differ too much to foretell the time. It draws at once, since the next step may be
 * long, and `note` says which that is. */
void progress_steps(size_t done, size_t total, const char *note);

#endif
