#include "solvers/algorithms.h"

#include <string.h>

const Algorithm *const algorithms[] = {
    &(const Algorithm){"bfs", "breadth-first: the oldest entry", "breadth-first",
                       .take = TAKE_OLDEST},
    &(const Algorithm){"dfs", "depth-first: the newest entry", "depth-first", .take = TAKE_NEWEST},
    &(const Algorithm){"ucs", "uniform cost: the least path cost g", "dijkstra|uniform-cost",
                       .take = TAKE_LEAST_KEY, .uses_cost = true},
    &(const Algorithm){"bestfirst", "greedy best-first: the least estimate h", "greedy|gbfs",
                       .take = TAKE_LEAST_KEY, .uses_heuristic = true},
    &(const Algorithm){"astar", "A*: the least g + w*h", "a*", .take = TAKE_LEAST_KEY,
                       .uses_cost = true, .uses_heuristic = true},
    &(const Algorithm){"iddfs", "depth-first passes under a rising bound on depth",
                       "ids|iterative-deepening", .take = TAKE_NEWEST, .passes = PASSES_BY_DEPTH},
    &(const Algorithm){"idastar", "depth-first passes under a rising bound on g + h", "ida*|ida",
                       .take = TAKE_NEWEST, .uses_cost = true, .uses_heuristic = true,
                       .passes = PASSES_BY_KEY},
    NULL,
};

const Algorithm *algorithm_named(const char *name) {
    const Algorithm *const *entry = algorithms;
    while (*entry && strcmp((*entry)->name, name) != 0)
        entry++;
    return *entry;
}
