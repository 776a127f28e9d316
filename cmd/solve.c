/* From a posed problem to its record and its text. */
#include "cmd/solve.h"

#include "views/escape.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const search_fields[] = {
    "status",   "solution", "cost",          "length",     "solutions", "generated", "checked",
    "expanded", "reopened", "peak_frontier", "peak_bytes", "seconds",   NULL};

void answer_with_last_state(Record *record, const sk_problem *problem, const Path *path) {
    int32_t *numbers = calloc(problem->max_numbers, sizeof *numbers);
    record->lost |= !numbers;
    if (!numbers)
        return;
    size_t count =
        problem->numbers(problem->data, path_state(path, problem, path->length), numbers);
    record_data(record, "solution", VALUE_NUMBERS, 1, numbers, count * sizeof *numbers);
    free(numbers);
}

void answer_with_numbers(Record *record, const sk_problem *problem, const Path *path) {
    size_t width = problem->max_numbers;
    int32_t *numbers = record_add(record, "solution", VALUE_NUMBERS, (int)width,
                                  (path->length + 1) * width * sizeof *numbers);
    for (size_t i = 0; numbers && i <= path->length; i++)
        problem->numbers(problem->data, path_state(path, problem, i), numbers + i * width);
}

static void record_counters(Record *record, const Counters *counters) {
    record_integer(record, "generated", (int64_t)counters->generated);
    record_integer(record, "checked", (int64_t)counters->checked);
    record_integer(record, "expanded", (int64_t)counters->expanded);
    record_integer(record, "reopened", (int64_t)counters->reopened);
    record_integer(record, "peak_frontier", (int64_t)counters->peak_frontier);
}

/* `path` is NULL for a run without a solution, and for the summary after --all. */
static void report(Unit *unit, const Solver *solver, const sk_problem *problem,
                   const Result *result, const Path *path) {
    const Job *job = unit->job;
    bool drawn_before = result->solutions && !path;
    if (job->live && job->text && solver->draw && !solver->hides_solution && !drawn_before) {
        progress_clear();
        solver->draw(unit, problem, path, job->text);
    }
    record_status(unit->record, result->status);
    if (path) {
        if (!solver->hides_solution)
            solver->answer(unit->record, problem, path);
        record_cost(unit->record, "cost", path->cost, problem->scale);
        record_integer(unit->record, "length", (int64_t)path->length);
    } else if (solver->settings.all) {
        record_integer(unit->record, "solutions", (int64_t)result->solutions);
    }
    record_counters(unit->record, &result->counters);
    unit_record_usage(unit, result->seconds);
}

void solve_report(Unit *unit, const Solver *solver, const sk_problem *problem,
                  const Result *result) {
    if (result->status == SK_OVERFLOW)
        error_set(unit->error, ERROR_INPUT,
                  "overflow: the cost of a path, times the weight if there is one, is too large");
    else if (result->status == SK_BROKEN)
        error_set(unit->error, ERROR_SYSTEM, "a solution failed its replay; this is a bug");
    else
        report(unit, solver, problem, result,
               result->status == SK_SOLVED && !solver->settings.all ? &result->path : NULL);
}

typedef struct Listener {
    Unit *unit;
    const Solver *solver;
    const sk_problem *problem;
} Listener;

static bool emit_solution(void *context, const Result *result) {
    const Listener *listener = context;
    Unit *unit = listener->unit;
    report(unit, listener->solver, listener->problem, result, &result->path);
    bool written = job_emit(unit->job, unit->record);
    record_clear(unit->record);
    return written;
}

static void show_progress(void *context, const Counters *counters) {
    const Listener *listener = context;
    /* Solutions found so far reach a pipe without waiting for the next. */
    if (listener->solver->settings.all)
        fflush(stdout);
    progress_show("generated %" PRIu64 ", checked %" PRIu64 ", %zu MiB", counters->generated,
                  counters->checked, listener->unit->budget->used >> 20);
}

void solve(Unit *unit, const Solver *solver, const sk_problem *problem) {
    Listener listener = {unit, solver, problem};
    Settings settings = solver->settings;
    if (unit->job->live) {
        settings.context = &listener;
        settings.found = emit_solution;
        settings.progress = show_progress;
    }
    if (!*unit->workspace)
        *unit->workspace = search_new(unit->budget);
    solve_report(unit, solver, problem,
                 *unit->workspace ? search_run(*unit->workspace, problem, &settings)
                                  : &(Result){.status = SK_MEMORY_LIMIT});
}

void solve_title(const Job *job, const char *instance) {
    if (!job->text)
        return;
    const char *heuristic = option_text(&job->options, "heuristic");
    fprintf(job->text, "%s, ", job->command->name);
    put_text(job->text, instance);
    fprintf(job->text, ": %s%s%s\n\n", option_text(&job->options, "algo"),
            heuristic ? " with " : "", heuristic ? heuristic : "");
}

void solve_show(const Job *job, const Solver *solver, const Record *record, FILE *out) {
    bool has_answer = record_find(record, "length");
    if (solver->settings.all && has_answer) {
        Row row = {.count = 2, .names = {"solution", "cost"}};
        for (size_t i = 0; i < row.count; i++)
            row.values[i] = record_find(record, row.names[i]);
        print_fields(out, &row);
        putc('\n', out);
        return;
    }
    job_show_fields(job, record, out);
    sk_status status = record_get_status(record);
    if (solver->caveat && status == SK_SOLVED)
        fprintf(out, "\nThis solution may not be the cheapest: %s.\n", solver->caveat);
    if (solver->better && status_is_limit(status) && status != SK_DEPTH_LIMIT)
        fprintf(out, "%s\n", solver->better);
}
