#include "heuristics/navmesh.h"

#include "boards/navmesh/polygons.h"

static sk_cost euclid(const void *tables, const sk_problem *problem, const void *state) {
    const Crossing *crossing = problem->data;
    return (sk_cost)point_distance(crossing->centres[*(const uint32_t *)state],
                                   crossing->centres[crossing->to]);
}

static sk_cost zero(const void *tables, const sk_problem *problem, const void *state) {
    return 0;
}

static unsigned promises(const void *tables, const sk_problem *problem) {
    return SK_ADMISSIBLE | SK_CONSISTENT;
}

const sk_heuristic *const navmesh_heuristics[] = {
    &(const sk_heuristic){"euclid", "the straight line between the polygons' centres",
                          .estimate = euclid, .promises = promises},
    &(const sk_heuristic){"zero", "always 0", .estimate = zero, .promises = promises},
    NULL,
};
