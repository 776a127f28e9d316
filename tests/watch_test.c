/* Whole runs with onlookers, in which each allocation fails in turn. */
#include "cmd/solve/solve.h"
#include "solvers/audit.h"
#include "tests/random_graph.h"
#include "tests/suite.h"

static sk_problem pose_a_tangle(RandomGraph *graph) {
    Random random = random_stream(1, 0);
    sk_problem problem = random_graph_pose(graph, &random);
    *graph = (RandomGraph){
        .count = 5,
        .nodes = {{2, {1, 2}}, {1, {3}}, {2, {3, 1}}, {2, {2, 4}, {0, 1}}, {.is_goal = true}}};
    problem.state_count = 0;
    return problem;
}

/* Returns the status, and the wrong step if there is a verdict. */
static sk_status watch_once(Budget *budget, size_t *wrong_step) {
    RandomGraph graph;
    sk_problem problem = pose_a_tangle(&graph);
    Settings settings = search_defaults(algorithm_named("ucs"));
    settings.reached = REACHED_PATH;
    Job job = {.text = stdout};
    void *workspace = search_new(budget);
    if (!workspace)
        return budget->stop;
    Unit unit = {&job, .budget = budget, .workspace = &workspace};
    Onlookers onlookers = {.trace = true, .dot = "unused", .grade = "v0 v1 v2 v3 v3 v0"};
    Watch watch;
    sk_status status = watch_run(&watch, &unit, &onlookers, &problem, &settings).status;
    *wrong_step = watch.grade.status == SK_FINISHED ? watch.grade.wrong_step : 0;
    FILE *out = fopen("/dev/null", "w");
    print_trace(out, &watch.trace, HANDOUT_TEXT);
    print_tree(out, &watch.tree, watch.search, false);
    fclose(out);
    return status;
}

START_TEST(a_watched_search_survives_any_failed_allocation) {
    size_t failing = 1;
    for (bool failed = true; failed; failing++) {
        Budget budget = {.fail_at = failing};
        size_t wrong_step = 0;
        sk_status status = watch_once(&budget, &wrong_step);
        failed = budget.allocations >= failing;
        ck_assert_int_eq(status, failed ? SK_MEMORY_LIMIT : SK_SOLVED);
        ck_assert(wrong_step == 6 || (failed && !wrong_step));
        budget_release(&budget);
    }
    ck_assert_int_gt(failing, 15);
}
END_TEST

START_TEST(so_does_an_audit) {
    RandomGraph graph;
    sk_problem problem = pose_a_tangle(&graph);
    Settings settings = search_defaults(algorithm_named("astar"));
    settings.heuristic = &random_graph_heuristic;
    for (size_t failing = 1, made = 1; made + 1 >= failing; failing++) {
        Budget budget = {.fail_at = failing};
        sk_status status = audit_run(&problem, &settings, &budget).status;
        made = budget.allocations;
        ck_assert_int_eq(status, made >= failing ? SK_MEMORY_LIMIT : SK_FINISHED);
        budget_release(&budget);
    }
}
END_TEST

SUITE(watch) {
    tcase_add_test(tests, a_watched_search_survives_any_failed_allocation);
    tcase_add_test(tests, so_does_an_audit);
}
