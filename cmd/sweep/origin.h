/* Where a table comes from, as it is written into the table. */
#ifndef CMD_SWEEP_ORIGIN_H
#define CMD_SWEEP_ORIGIN_H

#include "cmd/sweep/results.h"

/* Sets the id, the command and the machine. `own` are the options of the sweep itself. */
bool origin_note(Results *results, const Options *own);

#endif
