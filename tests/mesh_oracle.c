/* The shortest routes of a random mesh, by a visibility graph on its triangles in whole numbers. */
#include "tests/random_mesh.h"

#include <stdlib.h>

static int side(Dot a, Dot b, Dot c) {
    int cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return (cross > 0) - (cross < 0);
}

static bool lies_on(Dot a, Dot b, Dot c) {
    return !side(a, b, c) && (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) <= 0;
}

static bool touch(Dot a, Dot b, Dot c, Dot d) {
    return (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) ||
           lies_on(a, b, c) || lies_on(a, b, d) || lies_on(c, d, a) || lies_on(c, d, b);
}

static bool covers(const Triangle *triangle, Dot dot) {
    const Dot *dots = triangle->dots;
    return side(dots[0], dots[1], dot) >= 0 && side(dots[1], dots[2], dot) >= 0 &&
           side(dots[2], dots[0], dot) >= 0;
}

/* Whether the end is in this triangle, and on its floor. */
static bool is_home(World *world, int end, const Triangle *triangle) {
    Dot dot = *end_of(world, end);
    double height = 0, area = 0;
    for (int i = 0; i < 3; i++) {
        Dot b = triangle->dots[(i + 1) % 3], c = triangle->dots[(i + 2) % 3];
        int share = (b.x - dot.x) * (c.y - dot.y) - (b.y - dot.y) * (c.x - dot.x);
        height += share * triangle->dots[i].height;
        area += share;
    }
    return covers(triangle, dot) && fabs(height / area - dot.height) < 1e-9;
}

static bool may_cross(const World *world, int from, int to) {
    int a = world->rank[world->triangles[from].face], b = world->rank[world->triangles[to].face];
    return !world->in_corridor || (b && abs(a - b) <= 1);
}

/* The triangles in which the straight line from a point of `first` to `to` can end. */
static int look(const World *world, int first, Dot from, Dot to, int *found) {
    bool seen[TRIANGLES] = {0};
    int count = 1, kept = 0;
    seen[found[0] = first] = true;
    for (int i = 0; i < count; i++) {
        const Triangle *triangle = &world->triangles[found[i]];
        for (int j = 0; j < 3; j++) {
            int next = triangle->neighbours[j];
            if (next >= 0 && !seen[next] && may_cross(world, found[i], next) &&
                touch(from, to, triangle->dots[j], triangle->dots[(j + 1) % 3]))
                seen[found[count++] = next] = true;
        }
        if (covers(triangle, to))
            found[kept++] = found[i];
    }
    return kept;
}

typedef struct Visit {
    int point, triangle;
    double cost;
    bool done;
} Visit;

typedef struct Visits {
    Visit list[16 * POINTS];
    int count, numbers[POINTS][TRIANGLES]; /* from 1 */
} Visits;

static Visit *visit(Visits *visits, int point, int triangle) {
    if (!visits->numbers[point][triangle]) {
        visits->list[visits->count] = (Visit){point, triangle, INFINITY, false};
        visits->numbers[point][triangle] = ++visits->count;
    }
    return &visits->list[visits->numbers[point][triangle] - 1];
}

static void relax_from(const World *world, Visits *visits, Visit here) {
    Dot from = world->points[here.point];
    for (int point = 0; point < POINTS; point++) {
        Dot to = world->points[point];
        double step = hypot(to.x - from.x + world->shear * (to.y - from.y), to.y - from.y) / 1000;
        int found[TRIANGLES];
        for (int i = look(world, here.triangle, from, to, found); i--;) {
            Visit *next = visit(visits, point, found[i]);
            next->cost = fmin(next->cost, here.cost + step);
            next->done |= point == here.point;
        }
    }
}

void brute_force(World *world, int last, double costs[GOALS]) {
    Visits visits = {0};
    for (int i = 0; i < world->count; i++)
        if (is_home(world, 0, &world->triangles[i]) &&
            (!world->in_corridor || world->rank[world->triangles[i].face] == 1))
            visit(&visits, POINTS - GOALS, i)->cost = 0;
    for (;;) {
        Visit *best = NULL;
        for (int i = 0; i < visits.count; i++)
            if (!visits.list[i].done && (!best || visits.list[i].cost < best->cost))
                best = &visits.list[i];
        if (!best)
            break;
        relax_from(world, &visits, *best);
    }
    for (int end = 0; end < GOALS; end++) {
        costs[end] = INFINITY;
        for (int i = 0; i < world->count; i++)
            if (is_home(world, end, &world->triangles[i]) &&
                (!world->in_corridor || world->triangles[i].face == last))
                costs[end] = fmin(costs[end], visit(&visits, POINTS - GOALS + end, i)->cost);
    }
}
