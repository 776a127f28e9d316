/* Two things differ from the paper, and make the search exact on any input.
 *
 * An interval is kept as the two rays from its root that bound it. Each passes through a vertex, so
 * no decision rests on a rounded intersection. Intervals include their ends, and are never a point.
 *
 * What a root cannot see is left to the corner that hides it, which is queued as a node of its own.
 * So each corner becomes a root once, and only by its shortest route. */
#include "solvers/navmesh/polyanya.h"

#include "core/heap.h"

#include <string.h>

enum { STEPS_BETWEEN_POLLS = 4096 };

/* A corner, the start or the goal. */
typedef struct Root {
    Point point;
    double cost;
    uint32_t parent;   /* the root before it */
    uint32_t wedge;    /* of a corner: the one through which the parent sees it */
    uint32_t query;    /* the fields above, and `expanded`, are valid only during this one */
    uint32_t near_end; /* the last query with an end in a dead end that has this corner */
    bool expanded;
} Root;

/* The directions from `right` counter-clockwise to `left`. A zero direction is no bound. */
typedef struct Cone {
    Point right, left;
} Cone;

typedef struct Interval {
    Cone cone;
    uint32_t root;
    uint32_t portal; /* of a free node: the next free one */
} Interval;

struct Polyanya {
    const Mesh *mesh;
    Budget *budget;
    Root *roots; /* the corners, the start, the goal */
    uint32_t start, goal;
    /* For each polygon, the last query whose goal it held, and the last with an end in it or in a
     * dead end behind it. No other dead end is ever entered. */
    uint32_t *holds_goal, *leads_to_end;
    uint32_t query;
    Heap heap; /* an id up to `goal` is a root's; the intervals' follow */
    Interval *intervals;
    size_t interval_count, interval_room;
    uint32_t free_interval;
    Counters counters;
    uint8_t *marks;
};

Polyanya *polyanya_new(const Mesh *mesh, Budget *budget) {
    Polyanya *search = budget_take(budget, 1, sizeof *search);
    Root *roots = budget_take(budget, mesh->corner_count + 2, sizeof *roots);
    uint32_t *stamps = budget_take(budget, mesh->polygon_count, 2 * sizeof *stamps);
    if (!search || !roots || !stamps)
        return NULL;
    *search = (Polyanya){.mesh = mesh,
                         .budget = budget,
                         .roots = roots,
                         .start = mesh->corner_count,
                         .goal = mesh->corner_count + 1,
                         .holds_goal = stamps,
                         .leads_to_end = stamps + mesh->polygon_count,
                         .heap = {.budget = budget}};
    return search;
}

/* Doubles that are not negative have the order of their bits. Ties go to the longer route so far.
 * A failure shows in the budget. */
static void enqueue(Polyanya *search, uint32_t id, double cost, double estimate) {
    double total = cost + estimate;
    HeapEntry entry = {.id = id};
    memcpy(&entry.key, &total, sizeof total);
    memcpy(&entry.rank, &estimate, sizeof estimate);
    heap_push(&search->heap, entry);
    if (search->heap.count > search->counters.peak_frontier)
        search->counters.peak_frontier = search->heap.count;
}

static bool in_cone(const Cone *cone, Point direction) {
    return point_turn(cone->right, direction) >= 0 && point_turn(direction, cone->left) >= 0;
}

/* Notes that `parent` sees the root at `point`; true if that is the shortest way there so far. */
static bool improve(Polyanya *search, uint32_t id, Point point, uint32_t parent, uint32_t wedge) {
    Root *root = &search->roots[id];
    const Root *before = &search->roots[parent];
    bool known = root->query == search->query;
    if (known && (root->expanded || root->parent == parent))
        return false;
    double cost = before->cost + point_distance(before->point, point);
    if (known && cost >= root->cost)
        return false;
    *root = (Root){point, cost, parent, wedge, search->query, root->near_end, false};
    return true;
}

static void enqueue_root(Polyanya *search, uint32_t id) {
    const Root *root = &search->roots[id];
    search->counters.generated++;
    enqueue(search, id, root->cost, point_distance(root->point, search->roots[search->goal].point));
}

/* Whether a route from the direction `back` can bend round the corner. */
static bool casts_shadow(const Polyanya *search, uint32_t id, Point back, Rotation rotation) {
    const MeshCorner *corner = &search->mesh->corners[id];
    if (corner->is_wide || search->roots[id].near_end == search->query)
        return !points_equal(back, (Point){0}); /* the start may be on the corner */
    return rotation == CLOCKWISE ? point_turn(back, corner->first_wall) > 0
                                 : point_turn(back, corner->last_wall) < 0;
}

static void reach_corner(Polyanya *search, uint32_t id, Point point, uint32_t parent,
                         uint32_t wedge) {
    if (id == MESH_NONE || !improve(search, id, point, parent, wedge))
        return;
    Point back = point_minus(search->roots[parent].point, point);
    if (casts_shadow(search, id, back, CLOCKWISE) ||
        casts_shadow(search, id, back, COUNTER_CLOCKWISE))
        enqueue_root(search, id);
}

/* Where a ray from `eye` meets the portal, relative to `eye`. It is measured along the portal,
 * which stays true where the two are nearly parallel. */
static Point ray_end(const MeshPortal *portal, Point eye, Point ray) {
    Point left = point_minus(portal->left, eye), along = point_minus(portal->right, portal->left);
    double share = point_cross(left, ray) / point_cross(ray, along);
    return point_along(left, along, share > 1 ? 1 : share > 0 ? share : 0);
}

/* The shortest way from the root through the interval to the goal, if nothing else were in it. */
static double estimate_through(const Polyanya *search, const Interval *interval) {
    Point root = search->roots[interval->root].point;
    Point goal = point_minus(search->roots[search->goal].point, root);
    const MeshPortal *portal = &search->mesh->portals[interval->portal];
    Point left = point_minus(portal->left, root), along = point_minus(portal->right, portal->left);
    double beyond = point_cross(along, point_minus(goal, left));
    if (beyond < 0) /* on the root's side of the edge, where its mirror image is just as far */
        goal = point_along(goal, (Point){along.y, -along.x}, 2 * beyond / point_dot(along, along));
    Point ray = interval->cone.right;
    if (point_cross(ray, goal) >= 0) {
        ray = interval->cone.left;
        if (point_cross(goal, ray) >= 0)
            return point_length(goal);
    }
    Point end = ray_end(portal, root, ray);
    return point_length(end) + point_distance(end, goal);
}

static void enqueue_interval(Polyanya *search, const Interval *interval) {
    uint32_t index = search->free_interval;
    if (index != MESH_NONE) {
        search->free_interval = search->intervals[index].portal;
    } else {
        if (!budget_reserve(search->budget, &search->intervals, &search->interval_room,
                            search->interval_count + 1, sizeof *interval))
            return;
        index = (uint32_t)search->interval_count++;
    }
    search->intervals[index] = *interval;
    enqueue(search, search->goal + 1 + index, search->roots[interval->root].cost,
            estimate_through(search, interval));
    uint32_t polygon = search->mesh->portals[interval->portal].beyond;
    if (search->marks && !search->marks[polygon])
        search->marks[polygon] = POLYGON_QUEUED;
}

/* Looks from the root across a polygon. Reaches the corners and the goal that are in the cone, and
 * queues the intervals but for the last. That goes to `*last`; returns how many there were. */
static size_t look_across(Polyanya *search, uint32_t root, Cone cone, uint32_t number,
                          Interval *last) {
    const Mesh *mesh = search->mesh;
    const MeshPolygon *polygon = &mesh->polygons[number];
    Point eye = search->roots[root].point;
    uint32_t end = polygon->side_portals;
    if (search->marks)
        search->marks[number] = POLYGON_ENTERED;
    if (search->leads_to_end[number] == search->query) {
        Point goal = search->roots[search->goal].point;
        if (search->holds_goal[number] == search->query && in_cone(&cone, point_minus(goal, eye)) &&
            improve(search, search->goal, goal, root, MESH_NONE))
            enqueue_root(search, search->goal);
        end = polygon->end_portals;
    }
    size_t count = 0;
    for (uint32_t i = polygon->portals; i < end; i++) {
        const MeshPortal *portal = &mesh->portals[i];
        Point right = point_minus(portal->right, eye), left = point_minus(portal->left, eye);
        if (point_turn(cone.right, left) < 0 || point_turn(right, cone.left) < 0 ||
            point_turn(right, left) < 0 ||
            (i >= polygon->side_portals && search->leads_to_end[portal->beyond] != search->query))
            continue;
        Cone part = cone;
        if (point_turn(cone.right, right) >= 0) {
            part.right = right;
            reach_corner(search, portal->right_corner, portal->right, root, portal->edge);
        }
        if (point_turn(left, cone.left) >= 0) {
            part.left = left;
            reach_corner(search, portal->left_corner, portal->left, root,
                         mesh->edges[portal->edge].next);
        }
        if (point_turn(part.right, part.left) <= 0)
            continue;
        if (count++)
            enqueue_interval(search, last);
        *last = (Interval){part, root, i};
    }
    search->counters.generated += count;
    return count;
}

/* An interval with only one successor is followed at once, without a trip through the heap. */
static void expand_interval(Polyanya *search, Interval interval, uint64_t max_states) {
    size_t count;
    do {
        search->counters.expanded++;
        count = look_across(search, interval.root, interval.cone,
                            search->mesh->portals[interval.portal].beyond, &interval);
    } while (count == 1 && search->counters.generated < max_states);
    if (count)
        enqueue_interval(search, &interval);
}

/* For a root in the polygon. */
static void look_around(Polyanya *search, uint32_t root, Cone cone, uint32_t polygon) {
    Interval last;
    if (look_across(search, root, cone, polygon, &last))
        enqueue_interval(search, &last);
}

/* A taut route goes on only into the shadow that the corner casts, as seen from its parent. */
static void expand_corner(Polyanya *search, uint32_t id, Rotation rotation) {
    const Mesh *mesh = search->mesh;
    Root root = search->roots[id];
    Point back = point_minus(search->roots[root.parent].point, root.point);
    if (!casts_shadow(search, id, back, rotation))
        return;
    Point ahead = {-back.x, -back.y};
    uint32_t wedge = wedge_past_half_turn(mesh, root.wedge, back, rotation);
    Cone cone = rotation == CLOCKWISE ? (Cone){.left = ahead} : (Cone){.right = ahead};
    for (; wedge != MESH_NONE && wedge != root.wedge; wedge = wedge_next(mesh, wedge, rotation)) {
        uint32_t polygon = mesh->edges[wedge].polygon;
        if (mesh->polygons[polygon].way_out != MESH_NONE &&
            search->leads_to_end[polygon] != search->query)
            return;
        look_around(search, id, cone, polygon);
        cone = (Cone){0};
    }
}

/* Opens the dead ends that lead to a polygon, for this query. */
static void open_way_to(Polyanya *search, uint32_t number) {
    const Mesh *mesh = search->mesh;
    while (search->leads_to_end[number] != search->query) {
        const MeshPolygon *polygon = &mesh->polygons[number];
        search->leads_to_end[number] = search->query;
        if (polygon->way_out == MESH_NONE)
            return;
        for (uint32_t edge = polygon->first; edge < polygon->first + polygon->count; edge++)
            if (mesh->edges[edge].corner != MESH_NONE)
                search->roots[mesh->edges[edge].corner].near_end = search->query;
        number = polygon->way_out;
    }
}

static void begin(Polyanya *search, const MeshPlace *from, const MeshPlace *to) {
    const Mesh *mesh = search->mesh;
    uint32_t query = ++search->query;
    search->heap.count = search->interval_count = 0;
    search->free_interval = MESH_NONE;
    search->counters = (Counters){.generated = 1, .checked = 1, .peak_frontier = 1};
    search->roots[search->start] = (Root){.point = from->spot.point};
    search->roots[search->goal] = (Root){.point = to->spot.point};
    if (place_joined_polygon(mesh, from, to) == MESH_NONE)
        return;
    for (uint32_t i = 0; i < to->count; i++) {
        search->holds_goal[to->polygons[i]] = query;
        open_way_to(search, to->polygons[i]);
    }
    for (uint32_t i = 0; i < from->count; i++)
        open_way_to(search, from->polygons[i]);
    search->counters.expanded++;
    for (uint32_t i = 0; i < from->count; i++)
        look_around(search, search->start, (Cone){0}, from->polygons[i]);
}

static sk_status explore(Polyanya *search, const Settings *settings) {
    for (uint64_t step = 0; search->heap.count && !search->budget->stop; step++) {
        if (step % STEPS_BETWEEN_POLLS == 0) {
            if (budget_spent(search->budget))
                break;
            if (settings->progress)
                settings->progress(settings->context, &search->counters);
        }
        uint32_t id = heap_pop(&search->heap).id;
        if (id < search->goal && search->roots[id].expanded)
            continue;
        search->counters.checked++;
        if (id == search->goal)
            return SK_SOLVED;
        if (search->counters.generated >= settings->max_states)
            return SK_STATE_LIMIT;
        if (id < search->goal) {
            search->roots[id].expanded = true;
            search->counters.expanded++;
            expand_corner(search, id, CLOCKWISE);
            expand_corner(search, id, COUNTER_CLOCKWISE);
        } else {
            uint32_t index = id - search->goal - 1;
            Interval interval = search->intervals[index];
            search->intervals[index].portal = search->free_interval;
            search->free_interval = index;
            expand_interval(search, interval, settings->max_states);
        }
    }
    return search->budget->stop ? search->budget->stop : SK_UNSOLVABLE;
}

/* Turns the parent links round, to walk them from the start. */
static bool trace(Polyanya *search, const MeshPlace *from, const MeshPlace *to, Trail *trail) {
    uint32_t next = MESH_NONE;
    for (uint32_t id = search->goal; id != search->start;) {
        uint32_t parent = search->roots[id].parent;
        search->roots[id].parent = next;
        next = id;
        id = parent;
    }
    if (!trail_add(trail, from->spot, search->budget))
        return false;
    for (; next != search->goal; next = search->roots[next].parent)
        if (!trail_add(trail, edge_spot(search->mesh, search->roots[next].wedge), search->budget))
            return false;
    return trail_add(trail, to->spot, search->budget);
}

Result polyanya_run(Polyanya *search, const MeshPlace *from, const MeshPlace *to,
                    const Settings *settings, Trail *trail, uint8_t *marks) {
    double started = clock_seconds();
    search->marks = marks;
    trail->count = 0;
    begin(search, from, to);
    sk_status status = explore(search, settings);
    if (status == SK_SOLVED)
        status = trace(search, from, to, trail)
                     ? trail_replay(trail, search->mesh, from, to, search->budget)
                     : search->budget->stop;
    return (Result){.status = status,
                    .counters = search->counters,
                    .solutions = status == SK_SOLVED,
                    .seconds = clock_seconds() - started};
}
