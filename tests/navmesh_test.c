/* Random meshes on a small lattice, where nearly everything is collinear with something, against a
 * visibility graph that works on triangles in whole numbers. */
#include "boards/navmesh/polygons.h"
#include "core/random.h"
#include "solvers/navmesh/funnel.h"
#include "solvers/navmesh/polyanya.h"
#include "tests/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 6, STEP = 40, TRIANGLES = 4 * SIDE * SIDE, GOALS = 12 };
enum { POINTS = (SIDE + 1) * (SIDE + 1) + GOALS };

typedef enum { MERGED, JITTERED, SPIRAL, DOUBLE_COVER } Kind;

typedef struct Dot {
    int x, y;
    double height;
} Dot;

typedef struct Triangle {
    Dot dots[3]; /* counter-clockwise */
    int face, neighbours[3];
} Triangle;

typedef struct World {
    Kind kind;
    Random random;
    int shear;          /* the file has x + shear * y, in thousandths */
    Dot points[POINTS]; /* the lattice, then the ends */
    Triangle triangles[TRIANGLES];
    int count, faces;
    int rank[TRIANGLES]; /* of each face in a corridor, from 1; 0 outside it */
    bool in_corridor;
    FILE *obj;
} World;

static Dot *end_of(World *world, int end) {
    return &world->points[POINTS - GOALS + end];
}

static Position position_of(const World *world, Dot dot) {
    return (Position){(dot.x + world->shear * dot.y) / 1000.0 + 0.7, dot.y / 1000.0, dot.height,
                      true};
}

/* Round the middle, the floors wind upwards; or they close up again after two turns. */
static Dot lattice_dot(const World *world, int x, int y, double cell_angle) {
    Dot dot = world->points[y * (SIDE + 1) + x];
    if (world->kind < SPIRAL || (2 * x == SIDE && 2 * y == SIDE))
        return dot;
    double angle = atan2(y - SIDE / 2.0, x - SIDE / 2.0);
    angle += 2 * M_PI * round((cell_angle - angle) / (2 * M_PI));
    dot.height = round(1e4 * (world->kind == SPIRAL ? angle + 4 : sin((angle - 0.3) / 2))) / 1e4;
    return dot;
}

static void write_face(World *world, const Dot *dots, int count) {
    for (int i = 0; i < count; i++) {
        Position position = position_of(world, dots[i]);
        fprintf(world->obj, "v %.3f %.4f %.3f\n", position.x, position.height, position.y);
    }
    int first = (int)random_below(&world->random, (uint32_t)count);
    int stride = random_below(&world->random, 2) ? 1 : count - 1;
    fputc('f', world->obj);
    for (int i = 0; i < count; i++)
        fprintf(world->obj, " %d", (first + i * stride) % count - count);
    fputc('\n', world->obj);
    world->faces++;
}

static void add_triangle(World *world, Dot a, Dot b, Dot c) {
    world->triangles[world->count++] = (Triangle){{a, b, c}, world->faces, {-1, -1, -1}};
}

/* One polygon over several cells of a row, with all the lattice points on its sides. */
static void add_strip(World *world, int x, int y, int length) {
    Dot dots[2 * SIDE + 2];
    for (int i = 0; i <= length; i++) {
        dots[i] = lattice_dot(world, x + i, y, 0);
        dots[2 * length + 1 - i] = lattice_dot(world, x + i, y + 1, 0);
    }
    for (int i = 0; i < length; i++) {
        add_triangle(world, dots[i], dots[i + 1], dots[2 * length - i]);
        add_triangle(world, dots[i], dots[2 * length - i], dots[2 * length + 1 - i]);
    }
    write_face(world, dots, 2 * length + 2);
}

static void add_halves(World *world, int x, int y, int floor, uint32_t gaps) {
    double angle = atan2(y + 0.5 - SIDE / 2.0, x + 0.5 - SIDE / 2.0) + 2 * M_PI * floor;
    Dot dots[] = {lattice_dot(world, x, y, angle), lattice_dot(world, x + 1, y, angle),
                  lattice_dot(world, x + 1, y + 1, angle), lattice_dot(world, x, y + 1, angle)};
    for (uint32_t i = random_below(&world->random, 2); i < 4; i += 2)
        if (random_below(&world->random, 100) >= gaps) {
            add_triangle(world, dots[i], dots[(i + 1) % 4], dots[(i + 2) % 4]);
            write_face(world, world->triangles[world->count - 1].dots, 3);
        }
}

static bool same_dot(Dot a, Dot b) {
    return a.x == b.x && a.y == b.y && a.height == b.height;
}

static void find_neighbours(World *world) {
    for (int own = 0; own < 3 * world->count; own++)
        for (int other = 0; other < 3 * world->count; other++) {
            const Dot *a = world->triangles[own / 3].dots, *b = world->triangles[other / 3].dots;
            if (same_dot(a[own % 3], b[(other + 1) % 3]) &&
                same_dot(a[(own + 1) % 3], b[other % 3]))
                world->triangles[own / 3].neighbours[own % 3] = other / 3;
        }
}

/* Quarters of a triangle's vertices: mostly a vertex, or a point of an edge. */
static void choose_end(World *world, int end) {

    const Dot *dots = world->triangles[random_below(&world->random, (uint32_t)world->count)].dots;
    uint32_t choices = 1 + random_below(&world->random, 3), first = random_below(&world->random, 3);
    Dot *sum = end_of(world, end);
    for (int i = 0; i < 4; i++) {
        Dot dot = dots[(first + random_below(&world->random, choices)) % 3];
        *sum = (Dot){sum->x + dot.x / 4, sum->y + dot.y / 4, sum->height + dot.height / 4};
    }
}

static void make_world(World *world, uint64_t seed, Mesh *mesh, Budget *budget) {
    *world = (World){.kind = (Kind)(seed % 4), .random = random_stream(seed, 0)};
    Random *random = &world->random;
    char *text;
    size_t size;
    world->obj = open_memstream(&text, &size);
    world->shear = (int)random_below(random, 3);
    for (int i = 0; i < POINTS - GOALS; i++) {
        uint32_t jitter = world->kind == JITTERED ? 4 : 1;
        world->points[i].x = i % (SIDE + 1) * STEP + 4 * (int)random_below(random, jitter);
        world->points[i].y = i / (SIDE + 1) * STEP + 4 * (int)random_below(random, jitter);
    }
    uint32_t gaps = random_below(random, 30);
    for (int cell = 0; cell < (world->kind < SPIRAL ? 1 : 2) * SIDE * SIDE; cell++) {
        int x = cell % SIDE, y = cell / SIDE % SIDE;
        if (world->kind != MERGED || random_below(random, 3) == 0) {
            add_halves(world, x, y, cell / (SIDE * SIDE), gaps);
        } else if (random_below(random, 100) >= 2 * gaps) {
            int length = 1 + (int)random_below(random, x < SIDE - 2 ? 3 : 1);
            add_strip(world, x, y, length);
            cell += length - 1;
        }
    }
    fclose(world->obj);
    find_neighbours(world);
    for (int end = 0; end < GOALS; end++)
        choose_end(world, end);

    Lines lines;
    Error error = {0};
    ck_assert_msg(lines_open_memory(&lines, "random", text, size, budget, &error) &&
                      mesh_read(mesh, &lines),
                  "seed %d: %s", (int)seed, error.message);
    lines_close(&lines);
    free(text);
}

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

/* Dijkstra from end 0 to all the ends. In a corridor, from its first face to the face `last`. */
static void brute_force(World *world, int last, double costs[GOALS]) {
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

static MeshPlace place_of(World *world, const Mesh *mesh, int end, Budget *budget) {
    MeshPlace place;
    double other;
    ck_assert(mesh_locate(mesh, position_of(world, *end_of(world, end)), &place, &other, budget) ==
              PLACE_FOUND);
    return place;
}

/* MESH_SEEDS=100000 makes a long run of it. */
static uint64_t seeds(void) {
    const char *wanted = getenv("MESH_SEEDS");
    return wanted ? strtoull(wanted, NULL, 10) : 300;
}

START_TEST(polyanya_agrees_with_a_visibility_graph) {
    int bent = 0, unsolvable = 0;
    for (uint64_t seed = 0; seed < seeds(); seed++) {
        Budget budget = {0};
        World world;
        Mesh mesh;
        Trail trail = {0};
        double costs[GOALS];
        make_world(&world, seed, &mesh, &budget);
        brute_force(&world, 0, costs);
        Survey survey;
        ck_assert(survey_make(&survey, &mesh, &budget));
        Polyanya *searches[] = {
            polyanya_new(&survey, NULL, &budget),
            polyanya_new(&survey, landmarks_measure(&survey, &budget), &budget)};
        for (int i = 0; i < 4 * GOALS; i++) {
            MeshPlace ends[] = {place_of(&world, &mesh, 0, &budget),
                                place_of(&world, &mesh, i / 4, &budget)};
            Result result = polyanya_run(searches[i / 2 % 2], &ends[i % 2], &ends[1 - i % 2],
                                         &(Settings){.max_states = NO_LIMIT}, &trail, NULL);
            bool right = costs[i / 4] == INFINITY
                             ? result.status == SK_UNSOLVABLE
                             : result.status == SK_SOLVED &&
                                   fabs(trail_length(&trail, &mesh) - costs[i / 4]) < 1e-12;
            if (!right)
                ck_abort_msg("seed %d, query %d: status %d, length %.9f, not %.9f", (int)seed, i,
                             result.status, trail_length(&trail, &mesh), costs[i / 4]);
            bent += trail.count > 3;
            unsolvable += result.status == SK_UNSOLVABLE;
        }
        budget_release(&budget);
    }
    ck_assert_int_gt(bent, 1000);
    ck_assert_int_gt(unsolvable, 100);
}
END_TEST

START_TEST(the_funnel_finds_the_shortest_route_in_its_corridor) {
    int bent = 0;
    for (uint64_t seed = 0; seed < seeds(); seed++) {
        Budget budget = {0};
        World world;
        Mesh mesh;
        make_world(&world, seed, &mesh, &budget);
        Crossing crossing = {.mesh = &mesh, .centres = polygons_find_centres(&mesh, &budget)};
        for (int end = 1; end < 4; end++) {
            MeshPlace from = place_of(&world, &mesh, 0, &budget);
            MeshPlace to = place_of(&world, &mesh, end, &budget);
            sk_problem problem;
            polygons_pose(&crossing, &from, &to, &problem);
            Settings settings = search_defaults(algorithm_named(end == 1 ? "bfs" : "dfs"));
            const Result *result = search_run(search_new(&budget), &problem, &settings);
            ck_assert((result->status == SK_SOLVED) ==
                      (place_joined_polygon(&mesh, &from, &to) != MESH_NONE));
            if (result->status != SK_SOLVED)
                continue;
            memset(world.rank, 0, sizeof world.rank);
            for (size_t i = 0; i <= result->path.length; i++)
                world.rank[*(uint32_t *)path_state(&result->path, &problem, i)] = (int)i + 1;
            world.in_corridor = true;
            double costs[GOALS];
            brute_force(&world, (int)crossing.to, costs);
            Trail trail = {0};
            ck_assert(funnel_pull(&trail, &mesh, &result->path, from.spot, to.spot, &budget));
            ck_assert_msg(fabs(trail_length(&trail, &mesh) - costs[end]) < 1e-12 &&
                              trail_replay(&trail, &mesh, &from, &to, &budget) == SK_SOLVED,
                          "seed %d, end %d: %.9f, not %.9f", (int)seed, end,
                          trail_length(&trail, &mesh), costs[end]);
            bent += trail.count > 3;
        }
        budget_release(&budget);
    }
    ck_assert_int_gt(bent, 200);
}
END_TEST

static const char bend[] = "v 0 0 0\nv 3 0 0\nv 3 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\n"
                           "f 1 2 3 4\nf 1 4 5 6\n";

static sk_status cross_bend(Budget *budget, Mesh *mesh, MeshPlace ends[2], Trail *trail) {
    Lines lines;
    Error error = {0};
    double other;
    bool read = lines_open_memory(&lines, "bend", bend, strlen(bend), budget, &error) &&
                mesh_read(mesh, &lines);
    lines_close(&lines);
    ck_assert_int_eq(error.kind, ERROR_NONE);
    if (!read || mesh_locate(mesh, (Position){.x = 3}, &ends[0], &other, budget) != PLACE_FOUND ||
        mesh_locate(mesh, (Position){.y = 3}, &ends[1], &other, budget) != PLACE_FOUND)
        return budget->stop;
    Survey survey;
    Bearings *bearings =
        survey_make(&survey, mesh, budget) ? landmarks_measure(&survey, budget) : NULL;
    Polyanya *search = bearings ? polyanya_new(&survey, bearings, budget) : NULL;
    Settings settings = {.max_states = NO_LIMIT};
    return search ? polyanya_run(search, &ends[0], &ends[1], &settings, trail, NULL).status
                  : budget->stop;
}

START_TEST(the_replay_refuses_a_route_through_a_wall) {
    Budget budget = {0};
    Mesh mesh;
    MeshPlace ends[2];
    Trail trail = {0};
    ck_assert_int_eq(cross_bend(&budget, &mesh, ends, &trail), SK_SOLVED);
    ck_assert_uint_eq(trail.count, 3);
    trail.spots[1] = trail.spots[--trail.count];
    ck_assert_int_eq(trail_replay(&trail, &mesh, &ends[0], &ends[1], &budget), SK_BROKEN);
    budget_release(&budget);
}
END_TEST

START_TEST(every_failed_allocation_ends_as_a_memory_limit) {
    for (size_t fail_at = 1;; fail_at++) {
        Budget budget = {.fail_at = fail_at};
        Mesh mesh;
        MeshPlace ends[2];
        sk_status status = cross_bend(&budget, &mesh, ends, &(Trail){0});
        budget_release(&budget);
        ck_assert_int_eq(status, budget.allocations < fail_at ? SK_SOLVED : SK_MEMORY_LIMIT);
        if (status == SK_SOLVED)
            break;
    }
}
END_TEST

SUITE(navmesh) {
    tcase_add_test(tests, polyanya_agrees_with_a_visibility_graph);
    tcase_add_test(tests, the_funnel_finds_the_shortest_route_in_its_corridor);
    tcase_add_test(tests, the_replay_refuses_a_route_through_a_wall);
    tcase_add_test(tests, every_failed_allocation_ends_as_a_memory_limit);
}
