#include "heuristics/maze.h"

#include "boards/maze/route.h"

#include <math.h>
#include <stdlib.h>

typedef struct Point {
    int x, y;
} Point;

typedef struct Tunnel {
    Point entry, exit;
    double rest; /* from the entry, through this tunnel and any others, to the goal */
} Tunnel;

typedef struct Distances {
    bool straight; /* Euclid, not Manhattan */
    Point goal;
    size_t count;
    Tunnel tunnels[]; /* by rising `rest` */
} Distances;

static Point point_of(const Maze *maze, uint32_t cell) {
    return (Point){maze_x(maze, cell), maze_y(maze, cell)};
}

static double between(const Distances *distances, Point a, Point b) {
    int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    return distances->straight ? sqrt(dx * dx + dy * dy) : dx + dy;
}

static void add_tunnel(Distances *distances, const Maze *maze, int x, int y, Direction outwards) {
    uint32_t cell = maze_cell(maze, x, y), other = maze_step(maze, cell, outwards, true);
    if (!maze_is_open(maze, cell) || other == NO_CELL)
        return;
    Point ends[] = {{x, y}, point_of(maze, other)};
    for (int i = 0; i < 2; i++)
        distances->tunnels[distances->count++] =
            (Tunnel){ends[i], ends[!i], 1 + between(distances, ends[!i], distances->goal)};
}

/* Dijkstra from the goal over the tunnels, because a route may take several. */
static bool chain_tunnels(Distances *distances, Budget *budget) {
    Tunnel *tunnels = distances->tunnels;
    for (size_t done = 0; done < distances->count && !budget_spent(budget); done++) {
        size_t best = done;
        for (size_t i = done; i < distances->count; i++)
            best = tunnels[i].rest < tunnels[best].rest ? i : best;
        Tunnel next = tunnels[best];
        tunnels[best] = tunnels[done];
        tunnels[done] = next;
        for (size_t i = done + 1; i < distances->count; i++)
            tunnels[i].rest = fmin(tunnels[i].rest,
                                   1 + between(distances, tunnels[i].exit, next.entry) + next.rest);
    }
    return !budget->stop;
}

/* Most mouths of a wide opening are no short cut, and every estimate would look at them. */
static void keep_short_cuts(Distances *distances) {
    size_t kept = 0;
    for (size_t i = 0; i < distances->count; i++) {
        Tunnel tunnel = distances->tunnels[i];
        if (tunnel.rest < between(distances, tunnel.entry, distances->goal))
            distances->tunnels[kept++] = tunnel;
    }
    distances->count = kept;
}

static void *open_distances(const Route *route, bool straight, Budget *budget) {
    const Maze *maze = route->maze;
    size_t most = 2 * (size_t)(maze->width + maze->height);
    Distances *distances = budget_take(budget, 1, sizeof *distances + most * sizeof(Tunnel));
    if (!distances)
        return NULL;
    distances->straight = straight;
    distances->goal = point_of(maze, route_cell(route, route->to));
    for (int y = 0; route->tunnels && y < maze->height; y++)
        add_tunnel(distances, maze, 0, y, LEFT);
    for (int x = 0; route->tunnels && x < maze->width; x++)
        add_tunnel(distances, maze, x, 0, UP);
    if (!chain_tunnels(distances, budget))
        return NULL;
    keep_short_cuts(distances);
    return distances;
}

static void *open_euclid(const sk_problem *problem, sk_budget *budget) {
    return open_distances(problem->data, true, budget);
}

static void *open_manhattan(const sk_problem *problem, sk_budget *budget) {
    return open_distances(problem->data, false, budget);
}

/* Without tables, the distance is 0. */
static sk_cost estimate(const void *tables, const sk_problem *problem, const void *state) {
    const Route *route = problem->data;
    const Distances *distances = tables;
    uint32_t place = *(const uint32_t *)state;
    for (size_t i = 0; i < route->fixed_count; i++)
        if (route->fixed[i].state == place)
            return route->fixed[i].estimate;
    if (!distances)
        return 0;
    Point here = point_of(route->maze, route_cell(route, place));
    double least = between(distances, here, distances->goal);
    for (size_t i = 0; i < distances->count && distances->tunnels[i].rest < least; i++)
        least = fmin(least, between(distances, here, distances->tunnels[i].entry) +
                                distances->tunnels[i].rest);
    /* Rounded down once, at the end, so that equal sums of roots tie. */
    return (sk_cost)(least * ROUTE_SCALE);
}

static unsigned promises(const void *tables, const sk_problem *problem) {
    const Route *route = problem->data;
    return route->fixed_count || (tables && route->counts_between) ? 0
                                                                   : SK_ADMISSIBLE | SK_CONSISTENT;
}

const sk_heuristic *const maze_heuristics[] = {
    &(const sk_heuristic){"euclid", "the straight line, through tunnels where that is shorter",
                          .open = open_euclid, .estimate = estimate, .promises = promises},
    &(const sk_heuristic){"manhattan", "columns plus rows, through tunnels where that is shorter",
                          .open = open_manhattan, .estimate = estimate, .promises = promises},
    &(const sk_heuristic){"zero", "always 0", .estimate = estimate, .promises = promises},
    NULL,
};
