/* A search with onlookers: --trace, --dot, --svg and --grade. */
#ifndef CMD_SOLVE_WATCH_H
#define CMD_SOLVE_WATCH_H

#include "cmd/job.h"
#include "solvers/grade.h"
#include "views/svg.h"
#include "views/trace.h"
#include "views/tree.h"

/* What the options ask for. */
typedef struct Onlookers {
    bool trace, full;
    HandoutFormat format;
    const char *dot, *grade;
    /* Optional, for a board that knows all its names: if no state has this one, says so in `why`,
     * and returns true. */
    bool (*disown)(const Unit *unit, const char *name, Chars *why);
} Onlookers;

Onlookers onlookers_read(const Options *options);

/* The name of an option that asks for one; NULL if none does. */
const char *onlookers_option(const Onlookers *onlookers);

/* Adds their fields as nulls, so that every record of a run has the same columns. */
void onlookers_declare(const Onlookers *onlookers, const Job *job, Record *record);

typedef struct Watch {
    Unit *unit;
    const Onlookers *onlookers;
    Search *search;
    Grade grade;
    Trace trace;
    Chars checked; /* the names, where there is no table */
    Tree tree;
} Watch;

/* In place of search_run, for a live unit. The search keeps its nodes, even with no onlooker. */
Result watch_run(Watch *watch, Unit *unit, const Onlookers *onlookers, const sk_problem *problem,
                 const Settings *settings);

/* After the run. False if the budget has no room for the list. */
bool watch_explored(const Watch *watch, Explored *explored);

/* Prints the table, writes the tree and adds to the unit's record. */
void watch_report(Watch *watch);

/* The grade that a record holds, as text. */
void watch_show(const Record *record, FILE *out);

#endif
