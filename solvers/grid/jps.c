#include "solvers/grid/jps.h"

#include "core/ladder.h"
#include "core/machine.h"
#include "solvers/grid/stops.h"
#include "solvers/grid/trail.h"

struct JumpRules {
    Stops stops;
    /* The headings worth taking, by the heading of arrival and the cell's exits. */
    uint8_t onward[HEADINGS][256];
    /* The headings of arrival at which a wall forces one of those, by the cell's exits. */
    uint8_t forcing[256];
};

/* There is one for each corner, then the start, then the goal. It counts only with the current
 * stamp, so nothing is cleared between queries. */
typedef struct Point {
    sk_cost g;
    uint32_t parent;
    uint16_t stamp;
    uint8_t onward;
    bool expanded;
} Point;

struct Jps {
    const JumpRules *rules;
    Quest quest;
    Point *points;
    uint32_t start, goal;
    uint16_t stamp;
    uint32_t goal_bits[STRAIGHT_HEADINGS];
    uint64_t frontier_size;
    Ladder frontier;
};

static bool has(unsigned headings, unsigned heading) {
    return headings >> heading & 1;
}

/* The headings that a route would take from this cell's parent, were a wall not in the way. */
static unsigned forced_headings(const GridRules *rules, Heading arrival, unsigned exits) {
    unsigned forced = 0;
    for (int i = 0; i < 2; i++) {
        if (arrival >= NORTHWEST) {
            Heading behind = side_of(arrival, i) ^ 1;
            if (rules->corners != CORNERS_NEVER && !has(exits, behind))
                forced |= 1U << heading_between(behind, side_of(arrival, !i));
            continue;
        }
        Heading side = (arrival ^ 2) ^ (unsigned)i, behind = arrival ^ 1;
        unsigned turn = rules->diagonals << heading_between(arrival, side);
        if (rules->corners != CORNERS_NEVER)
            forced |= has(exits, side) ? 0 : turn;
        else if (has(exits, side) && has(exits, behind) &&
                 !has(exits, heading_between(behind, side)))
            forced |= 1U << side | turn;
    }
    return forced & exits;
}

JumpRules *jps_prepare(const Grid *grid, Budget *budget) {
    JumpRules *rules = budget_take(budget, 1, sizeof *rules);
    if (!rules)
        return NULL;
    uint8_t stopping[256];
    for (unsigned exits = 0; exits < 256; exits++) {
        for (Heading arrival = WEST; arrival <= SOUTHEAST; arrival++) {
            unsigned onward = 1U << arrival, forced = forced_headings(&grid->rules, arrival, exits);
            if (is_lead(grid, arrival))
                onward |= 1U << side_of(arrival, 0) | 1U << side_of(arrival, 1);
            rules->onward[arrival][exits] = (uint8_t)((onward | forced) & exits);
            /* With 4 moves, the sides of a lead are looked at anyway. */
            rules->forcing[exits] |= (uint8_t)(((forced & ~onward) != 0) << arrival);
        }
        stopping[exits] = rules->forcing[exits] % (1 << STRAIGHT_HEADINGS);
    }
    return stops_build(&rules->stops, grid, stopping, budget) ? rules : NULL;
}

Jps *jps_new(const JumpRules *rules, Budget *budget) {
    Jps *jps = budget_take(budget, 1, sizeof *jps);
    if (!jps)
        return NULL;
    jps->rules = rules;
    jps->quest.trail.budget = jps->frontier.heap.budget = budget;
    jps->start = rules->stops.corner_count;
    jps->goal = jps->start + 1;
    jps->points = budget_take(budget, jps->goal + 1, sizeof(Point));
    return jps->points ? jps : NULL;
}

static uint32_t cell_of(const Jps *jps, uint32_t id) {
    const GridRoute *route = jps->quest.route;
    return id < jps->start    ? jps->rules->stops.corner_cells[id]
           : id == jps->start ? route->from
                              : route->to;
}

/* A failure shows in the budget's `stop`. */
static void queue(Jps *jps, uint32_t id, uint32_t cell, Point point) {
    const Grid *grid = jps->rules->stops.grid;
    sk_cost h = open_distance(grid_spot(grid, cell), jps->quest.route->goal, grid_diagonal(grid));
    jps->points[id] = point;
    jps->frontier_size += ladder_push(&jps->frontier, (HeapEntry){point.g + h, h, id});
}

ALWAYS_INLINE void reach(Jps *jps, uint32_t id, uint32_t cell, Heading arrival, uint32_t parent,
                         sk_cost g) {
    const Point *old = &jps->points[id];
    jps->quest.result.counters.generated++;
    if (old->stamp == jps->stamp && old->g <= g)
        return;
    jps->quest.result.counters.reopened += old->stamp == jps->stamp && old->expanded;
    uint8_t onward = jps->rules->onward[arrival][jps->rules->stops.grid->exits[cell]];
    queue(jps, id, cell, (Point){g, parent, jps->stamp, onward, false});
}

/* `bit` stands for `cell` in the heading's copy of the map. */
ALWAYS_INLINE void jump_straight(Jps *jps, uint32_t cell, uint32_t bit, Heading heading,
                                 uint32_t parent, sk_cost g) {
    const Stops *stops = &jps->rules->stops;
    uint32_t steps = stops_run(stops, bit), to_goal = jps->goal_bits[heading] - bit;
    uint32_t end = cell + steps * stops->grid->offsets[heading];
    if (to_goal <= steps)
        reach(jps, jps->goal, jps->quest.route->to, heading, parent, g + to_goal * STRAIGHT_STEP);
    else if (stops->grid->exits[end])
        reach(jps, stops_corner_at(stops, end), end, heading, parent, g + steps * STRAIGHT_STEP);
}

/* Follows a lead, and jumps along both of its sides from every cell. */
ALWAYS_INLINE void jump_along(Jps *jps, uint32_t cell, Spot spot, Heading lead, uint32_t parent,
                              sk_cost g) {
    const Stops *stops = &jps->rules->stops;
    const Grid *grid = stops->grid;
    Heading one = side_of(lead, 0), other = side_of(lead, 1);
    uint32_t one_bit = stops_bit(stops, one, spot), other_bit = stops_bit(stops, other, spot);
    do {
        cell += grid->offsets[lead];
        g += step_length(lead);
        jump_straight(jps, cell, one_bit += stops->shifts[one][lead], one, parent, g);
        jump_straight(jps, cell, other_bit += stops->shifts[other][lead], other, parent, g);
        if (has(jps->rules->forcing[grid->exits[cell]], lead)) {
            reach(jps, stops_corner_at(stops, cell), cell, lead, parent, g);
            return;
        }
    } while (has(grid->exits[cell], lead));
}

static void expand(Jps *jps, uint32_t id) {
    const Stops *stops = &jps->rules->stops;
    Point *point = &jps->points[id];
    uint32_t cell = cell_of(jps, id);
    Spot spot = grid_spot(stops->grid, cell);
    point->expanded = true;
    for (unsigned onward = point->onward; onward; onward &= onward - 1) {
        Heading heading = (Heading)__builtin_ctz(onward);
        if (is_lead(stops->grid, heading))
            jump_along(jps, cell, spot, heading, id, point->g);
        else
            jump_straight(jps, cell, stops_bit(stops, heading, spot), heading, id, point->g);
    }
}

static void begin(Jps *jps, const GridRoute *route) {
    if (++jps->stamp == 0) {
        memset(jps->points, 0, (jps->goal + 1) * sizeof(Point));
        jps->stamp = 1;
    }
    for (Heading heading = WEST; heading <= SOUTH; heading++)
        jps->goal_bits[heading] = stops_bit(&jps->rules->stops, heading, route->goal);
    ladder_clear(&jps->frontier);
    jps->frontier_size = 0;
    const Grid *grid = route->grid;
    uint8_t onward = grid->exits[route->from] & (grid->rules.diagonals ? 0xff : 0x0f);
    queue(jps, route->from == route->to ? jps->goal : jps->start, route->from,
          (Point){0, jps->start, jps->stamp, onward, false});
}

static bool find_goal(Jps *jps) {
    Counters *counters = &jps->quest.result.counters;
    for (HeapEntry entry; jps->frontier_size && ladder_pop(&jps->frontier, &entry);) {
        if (jps->frontier_size > counters->peak_frontier)
            counters->peak_frontier = jps->frontier_size;
        jps->frontier_size--;
        if (entry.key - entry.rank != jps->points[entry.id].g)
            continue;
        counters->checked++;
        if (entry.id == jps->goal)
            return true;
        if (!quest_may_expand(&jps->quest))
            break;
        expand(jps, entry.id);
    }
    return false;
}

/* Turns the links round, so that they lead from the start to the goal, and follows them. */
static void lay_trail(Jps *jps) {
    uint32_t next = jps->goal;
    for (uint32_t id = jps->points[next].parent; id != jps->start;) {
        uint32_t parent = jps->points[id].parent;
        jps->points[id].parent = next;
        next = id;
        id = parent;
    }
    for (uint32_t id = jps->start; id != jps->goal; id = next, next = jps->points[id].parent)
        if (!trail_add_line(&jps->quest.trail, jps->quest.route->grid, cell_of(jps, id),
                            cell_of(jps, next)))
            return;
}

const Result *jps_run(Jps *jps, const GridRoute *route, uint64_t max_states) {
    quest_begin(&jps->quest, route, max_states);
    begin(jps, route);
    if (!find_goal(jps))
        return quest_end(&jps->quest, SK_INFINITY);
    lay_trail(jps);
    return quest_end(&jps->quest, jps->points[jps->goal].g);
}

size_t jps_list_queued(const Jps *jps, uint32_t *cells, bool *expanded) {
    size_t count = 0;
    for (uint32_t id = 0; id <= jps->goal; id++) {
        if (jps->points[id].stamp != jps->stamp)
            continue;
        if (cells) {
            cells[count] = cell_of(jps, id);
            expanded[count] = jps->points[id].expanded;
        }
        count++;
    }
    return count;
}
