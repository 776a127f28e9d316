/* What the commands that play games in a maze share: their options, the batch of which each unit is
 * one game, and the audience of its first game, which is the log and the viewer. */
#ifndef CMD_GAMES_H
#define CMD_GAMES_H

#include "cmd/job.h"
#include "cmd/output.h"
#include "cmd/viewer.h"
#include "core/sample.h"

/* --games, --first-game, --per-game, --max-turns, --log, --watch and --delay. For another default,
 * declare the same name in an earlier table. */
extern const Option game_options[];

/* Drops the options that games do not use. `steered`: a person plays, which implies --watch. */
bool games_settle(Job *job, bool steered);

/* From 1. A game's number and --seed decide all that happens in it. */
int64_t game_number(const Unit *unit);
Random game_random(const Unit *unit);

typedef struct Batch {
    size_t games;     /* that were played to their end */
    sk_status status; /* SK_FINISHED, or what cut the batch short */
    double started;
    int64_t peak_bytes;
    Budget budget; /* for the samples, until batch_close: workers read the job's meanwhile */
} Batch;

/* Makes each game a unit of the job. */
void batch_open(Batch *batch, Job *job);
/* For `gather`. Emits the game under --per-game. True if its status is `finished`, so that it
 * counts; otherwise the batch is over. */
bool batch_take(Batch *batch, Job *job, const Record *game);
/* For `finish`. Adds `status`, `games`, `peak_bytes` and `seconds`, emits the summary and frees it.
 * Under --per-game only people get a summary, and only of several games. */
void batch_close(Batch *batch, Job *job, Record *summary);

/* Rounded to six decimals; NAN is null. An interval is NAME_low and NAME_high. */
void record_statistic(Record *record, const char *name, double value);
void record_interval(Record *record, const char *name, Interval interval);

typedef struct Audience {
    bool logging, watching; /* test these before a turn is written down or painted */
    Budget *budget;
    Frame frame;
    Viewer viewer;
    Output log;
} Audience;

/* Only the first game of a batch has anybody. False with the unit's error or its budget's `stop`
 * set; otherwise call audience_close. */
bool audience_open(Audience *audience, const Unit *unit, const Maze *maze, bool steered);

/* Writes a turn as one line of JSON. The log is a stored format: add names, and change none. */
void audience_log(Audience *audience, const Record *turn);
/* Shows `frame`. If the user quits, `watching` turns false, and the game may go on unseen. */
void audience_show(Audience *audience);
/* Leaves `frame` on the terminal if it is still watched. The log is kept if the game `ended`. */
void audience_close(Audience *audience, const Unit *unit, bool ended);

/* [x,y], and a list of such. */
void record_cell(Record *record, const char *name, const Maze *maze, uint32_t cell);
void record_cells(Record *record, const char *name, const Maze *maze, const uint32_t *cells,
                  size_t count);

#endif
