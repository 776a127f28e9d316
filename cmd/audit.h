/* `search audit` runs a problem's own command, which solve() then turns aside to here. */
#ifndef CMD_AUDIT_H
#define CMD_AUDIT_H

#include "cmd/job.h"
#include "solvers/search.h"

bool audit_wanted(const Job *job);

/* Audits the heuristic of the settings, and fills the unit's record. */
void audit_unit(Unit *unit, const sk_problem *problem, const Settings *settings);

#endif
