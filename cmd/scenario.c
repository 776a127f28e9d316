#include "cmd/scenario.h"

#include <inttypes.h>
#include <math.h>

const Option scenario_options[] = {
    {"scen", OPTION_FILE, "FILE",
     .help = "run every query of a Moving AI scenario file, and check the lengths"},
    {0},
};

const char *const scenario_fields[] = {"query", "line",     "status",  "solution",
                                       "cost",  "expected", "correct", NULL};

bool scenario_settle(Job *job) {
    const Options *options = &job->options;
    if (!option_present(options, "scen"))
        return true;
    job_ignore(job, "from", "a scenario file");
    job_ignore(job, "to", "a scenario file");
    if (option_is(options, "scen", "-") && option_is(options, "map", "-"))
        return refuse(&job->error, "--map and --scen cannot both be standard input");
    return !option_flag(options, "all") ||
           refuse(&job->error, "--all needs a single query, so --scen cannot go with it");
}

bool scenario_open(Job *job, ScenarioRun *run) {
    if (!scenario_load(&run->file, option_text(&job->options, "scen"), &job->budget, &job->error))
        return false;
    job->units = run->file.count;
    return true;
}

void scenario_judge(Unit *unit) {
    const ScenarioRun *run = unit->job->instance;
    const Query *query = &run->file.queries[unit->index];
    Record *record = unit->record;
    sk_status status = record_get_status(record);
    double excess = record_get_real(record, "cost") - query->length;

    record_integer(record, "query", (int64_t)unit->index + 1);
    record_integer(record, "line", (int64_t)query->line);
    record_data(record, "from", VALUE_REALS, 0, query->from, sizeof query->from);
    record_data(record, "to", VALUE_REALS, 0, query->to, sizeof query->to);
    record_real(record, "expected", query->length);
    if (status == SK_UNSOLVABLE)
        record_bool(record, "correct", !query_has_route(query));
    else if (status == SK_SOLVED && !query_has_route(query))
        record_bool(record, "correct", run->upper_bounds);
    else if (status == SK_SOLVED)
        record_bool(record, "correct",
                    (run->upper_bounds ? excess : fabs(excess)) <= query_tolerance(query));
}

bool scenario_gather(Job *job, size_t unit, const Record *record) {
    ScenarioRun *run = job->instance;
    sk_status status = record_get_status(record);
    if (status != SK_SOLVED && status != SK_UNSOLVABLE) {
        run->stopped++;
        run->exit_code = exit_code_of(status);
    } else if (record_get_integer(record, "correct")) {
        run->right++;
    } else if (!run->wrong++) {
        run->first_wrong_line = run->file.queries[unit].line;
    }
    run->expanded += record_get_integer(record, "expanded");
    run->seconds += record_get_real(record, "seconds");
    /* The time limit is the whole file's; the others are each query's own. */
    return job_emit(job, record) && status != SK_TIME_LIMIT && status != SK_INTERRUPTED;
}

static void show_summary(const ScenarioRun *run, FILE *out) {
    size_t count = run->file.count, left = count - run->right - run->wrong - run->stopped;
    fprintf(out, "\n%zu quer%s: %zu correct, %zu wrong", count, count == 1 ? "y" : "ies",
            run->right, run->wrong);
    if (run->wrong)
        fprintf(out, " (the first on line %zu)", run->first_wrong_line);
    if (run->stopped)
        fprintf(out, ", %zu stopped", run->stopped);
    if (left)
        fprintf(out, ", %zu not run", left);
    fprintf(out, "\nexpanded  %" PRId64 "\nseconds   %.6f\n", run->expanded, run->seconds);
    if (run->upper_bounds)
        fputs("\nThe file's lengths are upper bounds here: only a longer route is wrong.\n", out);
    if (run->wrong && run->excuse)
        fprintf(out, "\nLengths may differ from the file's: %s.\n", run->excuse);
    if (run->exit_code == EXIT_LIMIT)
        fputs("\nA query's status names the limit that stopped it: --max-states, --max-time, "
              "--max-memory or\n--max-depth raises it.\n",
              out);
}

void scenario_finish(Job *job) {
    const ScenarioRun *run = job->instance;
    job->exit_code = run->stopped ? run->exit_code : run->wrong ? EXIT_NO : EXIT_DONE;
    progress_clear();
    if (job->text)
        show_summary(run, job->text);
}

void scenario_show(const Job *job, const Record *record, FILE *out) {
    if (!job->emitted)
        fprintf(out, "%6s %11s %11s %13s %13s %9s\n", "line", "from", "to", "cost", "expected",
                "expanded");
    const Query *query = &((const ScenarioRun *)job->instance)->file.queries[job->emitted];
    char from[64], to[64], cost[64];
    snprintf(from, sizeof from, "%g,%g", query->from[0], query->from[1]);
    snprintf(to, sizeof to, "%g,%g", query->to[0], query->to[1]);
    snprintf(cost, sizeof cost, "%.5f", record_get_real(record, "cost"));
    bool wrong = record_find(record, "correct") && !record_get_integer(record, "correct");
    fprintf(out, "%6zu %11s %11s %13s %13.5f %9" PRId64 "%s\n", query->line, from, to,
            record_find(record, "cost") ? cost : record_get_text(record, "status"), query->length,
            record_get_integer(record, "expanded"), wrong ? "  wrong" : "");
}
