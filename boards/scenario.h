/* Moving AI scenario files: queries on one map, each with the length of its shortest route. */
#ifndef BOARDS_SCENARIO_H
#define BOARDS_SCENARIO_H

#include "core/lines.h"

enum { SCENARIO_MAX_QUERIES = 10 * 1000 * 1000 };

typedef struct Query {
    double from[2], to[2]; /* x and y; on a mesh they need not be whole */
    double length;
    int32_t width, height; /* of the map that it was made for */
    size_t line;
} Query;

typedef struct Scenario {
    const char *name; /* of the file, for messages */
    Query *queries;
    size_t count; /* at least 1 */
} Scenario;

/* These return false with `error` or the budget's `stop` set. */
bool scenario_read(Scenario *scenario, Lines *lines);
bool scenario_load(Scenario *scenario, const char *path, Budget *budget, Error *error);

/* The files mark ends that no route joins with a length of 0. */
static inline bool query_has_route(const Query *query) {
    return query->length > 0 || (query->from[0] == query->to[0] && query->from[1] == query->to[1]);
}

/* How far the true length may be from the rounded one in the file. */
double query_tolerance(const Query *query);

#endif
