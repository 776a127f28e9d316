/* From a posed problem to its record and its text. */
#include "cmd/solve.h"

#include "cmd/output.h"
#include "solvers/engine.h"
#include "solvers/observer.h"
#include "views/escape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

static size_t name_bytes(const sk_problem *problem, const void *state) {
    char none[1];
    return (size_t)problem->name(problem->data, state, none, sizeof none) + 1;
}

void record_state_names(Record *record, const char *field, const sk_problem *problem,
                        const char *states, size_t count) {
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++)
        bytes += name_bytes(problem, states + i * problem->state_size);
    char *names = record_add(record, field, VALUE_NAMES, 1, bytes);
    for (size_t i = 0, at = 0; names && i < count; i++, at++)
        at += (size_t)problem->name(problem->data, states + i * problem->state_size, names + at,
                                    bytes - at);
}

void answer_with_names(Record *record, const sk_problem *problem, const Path *path) {
    record_state_names(record, "solution", problem, path->states, path->length + 1);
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
        if (solver->amend)
            solver->amend(unit, problem, path);
    } else if (solver->settings.all) {
        record_integer(unit->record, "solutions", (int64_t)result->solutions);
    }
    record_counters(unit->record, &result->counters);
    unit_record_usage(unit, result->seconds);
}

static void write_picture(Unit *unit, const Solver *solver, const sk_problem *problem,
                          const Result *result, const Explored *explored) {
    Output output;
    if (!unit->job->live) {
        error_set(unit->error, ERROR_INPUT, "--svg draws a single run, but here are many");
    } else if (output_open(&output, solver->svg, unit->error)) {
        bool solved = result->status == SK_SOLVED;
        solver->picture(unit, problem, explored, solved ? &result->path : NULL, output.file);
        output_close(&output, unit->error);
    }
}

void solve_report(Unit *unit, const Solver *solver, const sk_problem *problem,
                  const Result *result) {
    solve_report_explored(unit, solver, problem, result, &(Explored){0});
}

void solve_report_explored(Unit *unit, const Solver *solver, const sk_problem *problem,
                           const Result *result, const Explored *explored) {
    if (result->status == SK_OVERFLOW)
        error_set(unit->error, ERROR_INPUT,
                  "overflow: the cost of a path, times the weight if there is one, is too large");
    else if (result->status == SK_BROKEN)
        error_set(unit->error, ERROR_SYSTEM, "a solution failed its replay; this is a bug");
    else
        report(unit, solver, problem, result,
               result->status == SK_SOLVED && !solver->settings.all ? &result->path : NULL);
    if (solver->svg && !unit->error->kind)
        write_picture(unit, solver, problem, result, explored);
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

static void notice_nothing(void *context, Search *search, Event event, uint32_t node) {
}

static Explored list_explored(const Search *search) {
    size_t count = search->node_count, size = search->problem.state_size;
    char *states = budget_take(search->budget, count, size + sizeof(bool));
    if (!states)
        return (Explored){0};
    bool *expanded = (bool *)(states + count * size);
    for (uint32_t id = 0; id < count; id++) {
        memcpy(states + id * size, search_state(search, id), size);
        expanded[id] = search_node(search, id)->flags & NODE_EXPANDED;
    }
    return (Explored){count, states, expanded};
}

const Path *solve(Unit *unit, const Solver *solver, const sk_problem *problem) {
    Listener listener = {unit, solver, problem};
    Settings settings = solver->settings;
    settings.context = &listener;
    settings.found = unit->job->units == 1 ? emit_solution : NULL;
    settings.progress = unit->job->live ? show_progress : NULL;
    if (!*unit->workspace)
        *unit->workspace = search_new(unit->budget);
    if (!*unit->workspace) {
        solve_report(unit, solver, problem, &(Result){.status = SK_MEMORY_LIMIT});
        return NULL;
    }
    /* Only a search with an observer keeps its nodes. */
    static const Observer bystander = {.notice = notice_nothing};
    settings.observer = solver->svg ? &bystander : NULL;
    const Result *result = search_run(*unit->workspace, problem, &settings);
    Explored explored = solver->svg ? list_explored(*unit->workspace) : (Explored){0};
    solve_report_explored(unit, solver, problem, result, &explored);
    return result->status == SK_SOLVED ? &result->path : NULL;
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
