#include "solvers/maze/tour/tour.h"

#include "solvers/maze/tour/branch.h"
#include "solvers/maze/tour/frontier.h"

/* The turns double in effort, up to a few seconds. */
#define FIRST_EFFORT (UINT64_C(1) << 19)
#define LAST_EFFORT (UINT64_C(1) << 31)

/* The first walk: always to the nearest stop that is left. */
static bool walk_greedily(Yard *yard) {
    bool *wanted = budget_take(yard->budget, yard->count, sizeof *wanted);
    Walk walk = {0};
    if (!wanted || !walk_add(&walk, 0, yard->budget))
        return false;
    for (uint32_t node = 1; node < yard->count; node++)
        wanted[node] = yard->nodes[node].is_stop;
    for (uint32_t left = yard->stop_count - 1, node = 0; left; left--) {
        if (!walk_extend(&walk, yard, node = yard_search(yard, node, wanted)))
            return false;
        wanted[node] = false;
    }
    if (yard->stop_count == 2) /* the shortest route to the only stop */
        yard->lower_bound = walk.count - 1;
    budget_give(yard->budget, wanted);
    yard_offer(yard, &walk);
    return true;
}

static void take_turns(Yard *yard, const Maze *maze, const TourSettings *settings) {
    Programme *programme = settings->methods & TOUR_BY_FRONTIER ? programme_open(yard, maze) : NULL;
    Random random = random_stream(settings->seed, 0);
    Orders orders;
    Brancher *brancher = NULL;
    /* A long narrow maze may be done before the distances between its stops would be known. */
    uint64_t wait = programme ? (uint64_t)yard->stop_count * yard->count : 0;
    for (uint64_t effort = FIRST_EFFORT, spent = 0; yard_goes_on(yard);) {
        spent += effort;
        if (!brancher && spent >= wait && (!programme || (settings->methods & TOUR_BY_BRANCHING)) &&
            orders_open(&orders, yard))
            brancher = brancher_open(&orders);
        if (brancher && (settings->methods & TOUR_BY_ANNEALING))
            orders_anneal(&orders, &random, effort / 2);
        if (brancher)
            brancher_advance(brancher, effort / 2);
        if (programme)
            programme_advance(programme, effort);
        if (settings->progress)
            settings->progress(yard_best_length(yard), yard->lower_bound);
        effort += effort < LAST_EFFORT ? effort : 0;
    }
}

/* Checks the walk against the maze itself. */
static bool is_valid(const Route *route, const Tour *tour, bool *visited) {
    visited[route->from] = true;
    for (size_t i = 0; i < tour->length; i++) {
        bool is_step = false;
        for (Direction direction = LEFT; direction < DIRECTIONS; direction++)
            is_step |= maze_step(route->maze, tour->cells[i], direction, route->tunnels) ==
                       tour->cells[i + 1];
        if (!is_step)
            return false;
        visited[tour->cells[i + 1]] = true;
    }
    for (uint32_t i = 0; i < route->stop_count; i++)
        if (!visited[route->stops[i]])
            return false;
    return tour->cells[0] == route->from;
}

Tour tour_find(const Route *route, const TourSettings *settings, Budget *budget) {
    /* Taken first, so that the best walk can still be checked when memory has run out. */
    bool *visited = budget_take(budget, maze_size(route->maze), sizeof *visited);
    Yard yard;
    Tour tour = {.status = visited ? yard_open(&yard, route, settings->max_states, budget)
                                   : budget->stop};
    if (!visited || tour.status != SK_RUNNING)
        return tour;
    if (!walk_greedily(&yard))
        return (Tour){.status = budget->stop, .lower_bound = yard.lower_bound};
    yard.counters.generated = 1;
    if (yard_goes_on(&yard))
        take_turns(&yard, route->maze, settings);

    tour = (Tour){SK_SOLVED, yard.best.nodes, yard_best_length(&yard), yard.lower_bound,
                  yard.counters};
    for (size_t i = 0; i <= tour.length; i++)
        tour.cells[i] = yard.nodes[tour.cells[i]].cell;
    if (tour.lower_bound < tour.length)
        tour.status = budget->stop ? budget->stop : SK_STATE_LIMIT;
    if (!is_valid(route, &tour, visited))
        tour.status = SK_BROKEN;
    return tour;
}
