#include "solvers/grid/method.h"

#include "heuristics/grid_landmarks.h"
#include "solvers/grid/hierarchy.h"

#include <math.h>

/* What preprocessing costs, in searches of the whole map by the method that it replaces. */
enum { COST_OF_SUBGOALS = 25, COST_OF_LANDMARKS = 12 };

/* A search covers about a square whose side is the distance between its ends. */
static double count_whole_searches(const Grid *grid, const Query *queries, size_t count) {
    double area = (double)grid->map.width * grid->map.height, searches = 0;
    for (const Query *query = queries; query < queries + count; query++) {
        double across = query->from[0] - query->to[0], along = query->from[1] - query->to[1];
        searches += fmin((across * across + along * along) / area, 1);
    }
    return searches;
}

Method method_choose(const Grid *grid, const Query *queries, size_t count, size_t memory) {
    double searches = count_whole_searches(grid, queries, count);
    if (grid_is_uniform(grid))
        return searches > COST_OF_SUBGOALS && hierarchy_bytes(grid) < memory ? METHOD_SUBGOALS
                                                                             : METHOD_JPS;
    return searches > COST_OF_LANDMARKS && landmarks_bytes(grid) < memory / 2 ? METHOD_LANDMARKS
                                                                              : METHOD_ASTAR;
}

const char *method_name(Method method) {
    return (const char *[]){"astar", "landmarks", "jps", "subgoals"}[method];
}
