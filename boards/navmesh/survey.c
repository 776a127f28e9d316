/* What a search wants to know beforehand: where routes can bend, which polygons hang together, and
 * which lead nowhere. */
#include "boards/navmesh/draft.h"

/* Whether the wedges round an inner vertex make more than one turn, as on a winding ramp. */
static bool winds_twice(const Mesh *mesh, uint32_t first) {
    Point start = wedge_rim(mesh, first, CLOCKWISE);
    int turns = 0;
    uint32_t edge = first;
    do {
        turns += point_turn(start, wedge_rim(mesh, edge, CLOCKWISE)) >= 0 &&
                 point_turn(start, wedge_rim(mesh, edge, COUNTER_CLOCKWISE)) < 0;
        edge = wedge_next(mesh, edge, COUNTER_CLOCKWISE);
    } while (edge != first);
    return turns > 1;
}

/* Of the fan that starts at a wall with `first`, and goes past the half turn in `past`. */
static MeshCorner describe_corner(const Mesh *mesh, uint32_t first, uint32_t past) {
    MeshCorner corner = {0};
    bool is_past = false;
    for (uint32_t edge = first; edge != MESH_NONE;
         edge = wedge_next(mesh, edge, COUNTER_CLOCKWISE)) {
        Point rim = wedge_rim(mesh, edge, COUNTER_CLOCKWISE);
        is_past |= edge == past;
        corner.is_wide |= is_past && point_turn(wedge_rim(mesh, first, CLOCKWISE), rim) >= 0;
        if (mesh->polygons[mesh->edges[edge].polygon].way_out != MESH_NONE)
            continue;
        if (points_equal(corner.first_wall, (Point){0}))
            corner.first_wall = wedge_rim(mesh, edge, CLOCKWISE);
        corner.last_wall = rim;
    }
    return corner;
}

/* Looks at the fan of wedges that starts with `first`. Polygons that touch only at a vertex are in
 * different fans, so no route squeezes through there. */
static bool is_corner(const Mesh *mesh, uint32_t first, MeshCorner *corner) {
    *corner = (MeshCorner){.is_wide = true};
    if (mesh->edges[first].twin != MESH_NONE)
        return winds_twice(mesh, first);
    uint32_t past =
        wedge_past_half_turn(mesh, first, wedge_rim(mesh, first, CLOCKWISE), COUNTER_CLOCKWISE);
    *corner = describe_corner(mesh, first, past);
    return past != MESH_NONE;
}

/* The fans that start at a wall come first; those that are left are closed. */
static bool find_corners(Mesh *mesh, Budget *budget) {
    bool *seen = budget_take(budget, mesh->edge_count, sizeof *seen);
    size_t room = 0;
    for (int closed = 0; closed < 2; closed++)
        for (uint32_t first = 0; first < mesh->edge_count; first++) {
            if (spent_at_step(budget, first) ||
                !budget_reserve(budget, &mesh->corners, &room, mesh->corner_count + 1,
                                sizeof(MeshCorner)))
                return false;
            if (seen[first] || (!closed && mesh->edges[first].twin != MESH_NONE))
                continue;
            uint32_t corner = is_corner(mesh, first, &mesh->corners[mesh->corner_count])
                                  ? mesh->corner_count++
                                  : MESH_NONE;
            for (uint32_t edge = first; edge != MESH_NONE && !seen[edge];
                 edge = wedge_next(mesh, edge, COUNTER_CLOCKWISE)) {
                seen[edge] = true;
                mesh->edges[edge].corner = corner;
            }
        }
    budget_give(budget, seen);
    return true;
}

/* Writes a polygon's portals of one kind from `at` on; returns where they end. */
static uint32_t list_portals(Mesh *mesh, uint32_t number, bool into_dead_ends, uint32_t at) {
    const MeshPolygon *polygon = &mesh->polygons[number];
    for (uint32_t edge = polygon->first; edge < polygon->first + polygon->count; edge++) {
        uint32_t beyond = edge_beyond(mesh, edge);
        const MeshEdge *right = &mesh->edges[edge], *left = &mesh->edges[right->next];
        if (beyond != MESH_NONE && (mesh->polygons[beyond].way_out == number) == into_dead_ends)
            mesh->portals[at++] =
                (MeshPortal){right->from, left->from, right->corner, left->corner, edge, beyond};
    }
    return at;
}

static bool find_portals(Mesh *mesh, Budget *budget) {
    size_t count = 0;
    for (uint32_t edge = 0; edge < mesh->edge_count; edge++)
        count += mesh->edges[edge].twin != MESH_NONE;
    mesh->portals = budget_take(budget, count, sizeof *mesh->portals);
    for (uint32_t i = 0, at = 0; i < mesh->polygon_count && !spent_at_step(budget, i); i++) {
        MeshPolygon *polygon = &mesh->polygons[i];
        polygon->portals = at;
        polygon->side_portals = list_portals(mesh, i, false, at);
        polygon->end_portals = at = list_portals(mesh, i, true, polygon->side_portals);
    }
    return !budget->stop;
}

static void flood_part(Mesh *mesh, uint32_t seed, uint32_t *queue, Budget *budget) {
    size_t count = 0;
    queue[count++] = seed;
    mesh->polygons[seed].part = mesh->part_count;
    for (size_t at = 0; at < count && !spent_at_step(budget, at + 1); at++) {
        const MeshPolygon *polygon = &mesh->polygons[queue[at]];
        for (uint32_t i = 0; i < polygon->count; i++) {
            uint32_t beyond = edge_beyond(mesh, polygon->first + i);
            if (beyond != MESH_NONE && mesh->polygons[beyond].part == MESH_NONE) {
                mesh->polygons[beyond].part = mesh->part_count;
                queue[count++] = beyond;
            }
        }
    }
    mesh->part_count++;
}

/* The polygon's only neighbour that is in no dead end yet; MESH_NONE if there is not just one. */
static uint32_t only_way_out(const Mesh *mesh, const MeshPolygon *polygon) {
    uint32_t way = MESH_NONE;
    for (uint32_t i = 0; i < polygon->count; i++) {
        uint32_t beyond = edge_beyond(mesh, polygon->first + i);
        if (beyond == MESH_NONE || mesh->polygons[beyond].way_out != MESH_NONE)
            continue;
        if (way != MESH_NONE)
            return MESH_NONE;
        way = beyond;
    }
    return way;
}

bool mesh_survey(Mesh *mesh, Budget *budget) {
    uint32_t *queue = budget_take(budget, mesh->polygon_count, sizeof *queue);
    for (uint32_t i = 0; queue && i < mesh->polygon_count && !spent_at_step(budget, i); i++) {
        if (mesh->polygons[i].part == MESH_NONE)
            flood_part(mesh, i, queue, budget);
        /* Once a dead end is cut off, the polygon before it may be one too. */
        for (uint32_t at = i; at != MESH_NONE && mesh->polygons[at].way_out == MESH_NONE;)
            at = mesh->polygons[at].way_out = only_way_out(mesh, &mesh->polygons[at]);
    }
    budget_give(budget, queue);
    return !budget->stop && find_corners(mesh, budget) && find_portals(mesh, budget);
}
