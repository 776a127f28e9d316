#include "boards/navmesh/place.h"

#include "boards/navmesh/draft.h"

enum { ENTRIES_PER_POLYGON = 8 };

typedef struct Cells {
    uint32_t left, top, right, bottom; /* all included */
} Cells;

typedef struct Candidates {
    const uint32_t *begin, *end;
} Candidates;

static uint32_t cell_along(double offset, double cell_size, uint32_t count) {
    double cell = offset / cell_size;
    return cell <= 0 ? 0 : cell >= count ? count - 1 : (uint32_t)cell;
}

/* The cells under the polygon's bounding box, widened by the slack. */
static Cells cells_under(const Mesh *mesh, uint32_t polygon) {
    const MeshIndex *index = &mesh->index;
    const MeshEdge *edges = &mesh->edges[mesh->polygons[polygon].first];
    Point low = edges[0].from, high = low;
    for (uint32_t i = 1; i < mesh->polygons[polygon].count; i++) {
        low = (Point){fmin(low.x, edges[i].from.x), fmin(low.y, edges[i].from.y)};
        high = (Point){fmax(high.x, edges[i].from.x), fmax(high.y, edges[i].from.y)};
    }
    low = point_minus(low, mesh->low);
    high = point_minus(high, mesh->low);
    return (Cells){cell_along(low.x - mesh->slack, index->cell_size, index->columns),
                   cell_along(low.y - mesh->slack, index->cell_size, index->rows),
                   cell_along(high.x + mesh->slack, index->cell_size, index->columns),
                   cell_along(high.y + mesh->slack, index->cell_size, index->rows)};
}

/* About a cell for each polygon, and larger cells if long polygons would fill too many. Returns the
 * number of entries. */
static size_t choose_cells(Mesh *mesh, Budget *budget) {
    MeshIndex *index = &mesh->index;
    Point size = point_minus(mesh->high, mesh->low);
    double count = mesh->polygon_count;
    index->cell_size = fmax(sqrt(size.x * size.y / count), fmax(size.x, size.y) / count);
    for (;;) {
        index->columns = (uint32_t)(size.x / index->cell_size) + 1;
        index->rows = (uint32_t)(size.y / index->cell_size) + 1;
        size_t entries = 0;
        for (uint32_t i = 0; i < mesh->polygon_count && !budget_spent_at(budget, i); i++) {
            Cells cells = cells_under(mesh, i);
            entries += (size_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
        }
        if (entries <= (size_t)ENTRIES_PER_POLYGON * mesh->polygon_count)
            return entries;
        index->cell_size *= 2;
    }
}

/* A counting sort: the first pass finds where each cell's list ends, the second fills it from
 * there. */
bool mesh_build_index(Mesh *mesh, Budget *budget) {
    MeshIndex *index = &mesh->index;
    index->polygons = budget_take(budget, choose_cells(mesh, budget), sizeof *index->polygons);
    size_t cell_count = (size_t)index->columns * index->rows;
    index->starts = budget_take(budget, cell_count + 1, sizeof *index->starts);
    for (int filling = 0; filling < 2 && !budget->stop; filling++) {
        for (uint32_t i = mesh->polygon_count; i-- && !budget_spent_at(budget, i);) {
            Cells cells = cells_under(mesh, i);
            for (size_t row = cells.top; row <= cells.bottom; row++)
                for (size_t column = cells.left; column <= cells.right; column++) {
                    uint32_t *start = &index->starts[row * index->columns + column];
                    if (filling)
                        index->polygons[--*start] = i;
                    else
                        ++*start;
                }
        }
        for (size_t cell = 1; !filling && cell <= cell_count; cell++)
            index->starts[cell] += index->starts[cell - 1];
    }
    return !budget->stop;
}

static Candidates candidates_at(const Mesh *mesh, Point point) {
    const MeshIndex *index = &mesh->index;
    size_t row = cell_along(point.y - mesh->low.y, index->cell_size, index->rows);
    size_t column = cell_along(point.x - mesh->low.x, index->cell_size, index->columns);
    const uint32_t *start = &index->starts[row * index->columns + column];
    return (Candidates){index->polygons + start[0], index->polygons + start[1]};
}

static Spot nearest_on_edge(const Mesh *mesh, uint32_t edge, Point point) {
    Spot from = edge_spot(mesh, edge), to = edge_spot(mesh, mesh->edges[edge].next);
    double share = point_share(from.point, to.point, point);
    return (Spot){point_along(from.point, point_minus(to.point, from.point), share),
                  from.height + (to.height - from.height) * share};
}

static Spot nearest_on_outline(const Mesh *mesh, uint32_t polygon, Point point) {
    const MeshPolygon *own = &mesh->polygons[polygon];
    Spot nearest = edge_spot(mesh, own->first);
    for (uint32_t edge = own->first; edge < own->first + own->count; edge++) {
        Spot spot = nearest_on_edge(mesh, edge, point);
        if (point_distance(spot.point, point) < point_distance(nearest.point, point))
            nearest = spot;
    }
    return nearest;
}

/* A polygon need not be flat. Near its outline only that counts, so that neighbours agree; further
 * in, the triangles round its first vertex do. */
static double height_at(const Mesh *mesh, uint32_t polygon, Point point) {
    Spot outline = nearest_on_outline(mesh, polygon, point);
    if (point_distance(outline.point, point) <= mesh->slack)
        return outline.height;
    uint32_t first = mesh->polygons[polygon].first, edge = first + 1;
    Spot a = edge_spot(mesh, first);
    while (point_side(a.point, edge_end(mesh, edge), point) > 0)
        edge++;
    Spot b = edge_spot(mesh, edge), c = edge_spot(mesh, edge + 1);
    return a.height + ((b.height - a.height) * point_side(c.point, a.point, point) +
                       (c.height - a.height) * point_side(a.point, b.point, point)) /
                          point_side(a.point, b.point, c.point);
}

/* Moves a point that is in the polygon, or within the slack of it, by the least step that puts it
 * inside. False if it is too far. */
static bool pull_in(const Mesh *mesh, uint32_t polygon, Point *point) {
    if (mesh_holds(mesh, polygon, *point))
        return true;
    Point outline = nearest_on_outline(mesh, polygon, *point).point;
    if (point_distance(outline, *point) > mesh->slack)
        return false;
    Point inwards = point_minus(mesh_centre(mesh, polygon), outline);
    for (int halvings = 60; halvings >= 0; halvings--) {
        Point moved = point_along(outline, inwards, ldexp(1, -halvings));
        moved = (Point){round(moved.x) + 0.0, round(moved.y) + 0.0};
        if (mesh_holds(mesh, polygon, moved)) {
            *point = moved;
            return true;
        }
    }
    return false;
}

/* Heights that differ by less belong to one floor. */
static double floor_thickness(const Mesh *mesh) {
    return 100 * mesh->slack / mesh->scale;
}

/* Picks the floor, and on it the spot nearest to the position. */
static Placing choose_spot(const Mesh *mesh, Position position, Spot *chosen, double *highest) {
    Point point = mesh_point(mesh, position.x, position.y);
    double wanted = position.has_height ? position.height : -MESH_MAX_COORDINATE;
    double least_move = INFINITY;
    *highest = -INFINITY;
    for (Candidates near = candidates_at(mesh, point); near.begin < near.end; near.begin++) {
        Spot spot = {point, 0};
        if (!pull_in(mesh, *near.begin, &spot.point))
            continue;
        spot.height = height_at(mesh, *near.begin, spot.point);
        *highest = fmax(*highest, spot.height);
        double move = point_distance(spot.point, point);
        if (least_move == INFINITY ||
            (fabs(spot.height - chosen->height) <= floor_thickness(mesh)
                 ? move < least_move
                 : fabs(spot.height - wanted) < fabs(chosen->height - wanted))) {
            *chosen = spot;
            least_move = move;
        }
    }
    if (least_move == INFINITY)
        return PLACE_OFF_MESH;
    return position.has_height || *highest - chosen->height <= floor_thickness(mesh)
               ? PLACE_FOUND
               : PLACE_AMBIGUOUS;
}

Placing mesh_locate(const Mesh *mesh, Position position, MeshPlace *place, double *other_height,
                    Budget *budget) {
    *place = (MeshPlace){0};
    Placing placing = choose_spot(mesh, position, &place->spot, other_height);
    if (placing != PLACE_FOUND)
        return placing;
    Point point = place->spot.point;
    size_t room = 0;
    for (Candidates near = candidates_at(mesh, point); near.begin < near.end; near.begin++) {
        if (!mesh_holds(mesh, *near.begin, point) ||
            fabs(height_at(mesh, *near.begin, point) - place->spot.height) > floor_thickness(mesh))
            continue;
        if (!budget_reserve(budget, &place->polygons, &room, place->count + 1, sizeof(uint32_t)))
            return PLACE_NO_MEMORY;
        place->polygons[place->count++] = *near.begin;
    }
    return PLACE_FOUND;
}

Position mesh_nearest(const Mesh *mesh, Position position) {
    Point point = mesh_point(mesh, position.x, position.y);
    Spot nearest = {0};
    double least = INFINITY;
    for (uint32_t edge = 0; edge < mesh->edge_count; edge++) {
        Spot spot = nearest_on_edge(mesh, edge, point);
        Point offset = {point_distance(spot.point, point) / mesh->scale,
                        position.has_height ? spot.height - position.height : 0};
        if (point_length(offset) < least) {
            least = point_length(offset);
            nearest = spot;
        }
    }
    return (Position){round(nearest.point.x / mesh->slack) * mesh->slack / mesh->scale + 0.0,
                      round(nearest.point.y / mesh->slack) * mesh->slack / mesh->scale + 0.0,
                      nearest.height, position.has_height};
}

uint32_t place_joined_polygon(const Mesh *mesh, const MeshPlace *from, const MeshPlace *to) {
    for (uint32_t i = 0; i < from->count; i++)
        for (uint32_t j = 0; j < to->count; j++)
            if (mesh->polygons[from->polygons[i]].part == mesh->polygons[to->polygons[j]].part)
                return from->polygons[i];
    return MESH_NONE;
}
