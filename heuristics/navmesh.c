#include "heuristics/navmesh.h"

#include "boards/navmesh/polygons.h"
#include "heuristics/plain.h"

static sk_cost euclid(const void *tables, const sk_problem *problem, const void *state) {
    const Crossing *crossing = problem->data;
    return (sk_cost)point_distance(crossing->centres[*(const uint32_t *)state],
                                   crossing->centres[crossing->to]);
}

const sk_heuristic *const navmesh_heuristics[] = {
    &(const sk_heuristic){"euclid", "the straight line between the polygons' centres",
                          .estimate = euclid, .promises = both_promises},
    &(const sk_heuristic){"zero", "always 0", .estimate = estimate_zero, .promises = both_promises},
    NULL,
};
