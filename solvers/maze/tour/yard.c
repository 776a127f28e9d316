#include "solvers/maze/tour/yard.h"

#include <string.h>

/* `numbers` holds each cell's node plus 1. */
static uint32_t node_of(Yard *yard, uint32_t *numbers, size_t *room, uint32_t cell) {
    if (cell == NO_CELL)
        return NO_NODE;
    if (!numbers[cell] &&
        budget_reserve(yard->budget, &yard->nodes, room, yard->count + 1, sizeof(YardNode))) {
        yard->nodes[yard->count] = (YardNode){.cell = cell};
        numbers[cell] = ++yard->count;
    }
    return numbers[cell] - 1;
}

sk_status yard_open(Yard *yard, const Route *route, uint64_t max_states, Budget *budget) {
    *yard = (Yard){.budget = budget, .max_states = max_states};
    uint32_t *numbers = budget_take(budget, maze_size(route->maze), sizeof *numbers);
    size_t room = 0;
    if (!numbers)
        return budget->stop;
    node_of(yard, numbers, &room, route->from);
    for (uint32_t at = 0; at < yard->count; at++) {
        if (budget->stop || budget_spent_at(budget, at + 1))
            return budget->stop;
        for (Direction direction = LEFT; direction < DIRECTIONS; direction++) {
            uint32_t cell = maze_step(route->maze, yard->nodes[at].cell, direction, route->tunnels);
            uint32_t next = node_of(yard, numbers, &room, cell);
            yard->nodes[at].next[direction] = next;
        }
    }
    if (budget->stop)
        return budget->stop;
    for (uint32_t i = 0; i < route->stop_count; i++) {
        if (!numbers[route->stops[i]])
            return SK_UNSOLVABLE;
        yard->nodes[numbers[route->stops[i]] - 1].is_stop = true;
    }
    yard->stop_count = route->stop_count + !yard->nodes[0].is_stop;
    yard->nodes[0].is_stop = true;
    yard->lower_bound = yard->stop_count - 1;
    budget_give(budget, numbers);
    yard->visits = budget_take(budget, yard->count, sizeof *yard->visits);
    yard->queue = budget_take(budget, yard->count, sizeof *yard->queue);
    if (yard->visits)
        memset(yard->visits, 0xff, yard->count * sizeof *yard->visits);
    return budget->stop;
}

uint32_t yard_search(Yard *yard, uint32_t from, const bool *wanted) {
    while (yard->queued)
        yard->visits[yard->queue[--yard->queued]].parent = NO_NODE;
    yard->visits[from] = (struct Visit){from, 0};
    yard->queue[yard->queued++] = from;
    for (uint32_t at = 0; at < yard->queued; at++) {
        uint32_t node = yard->queue[at];
        if (budget_spent_at(yard->budget, ++yard->steps))
            break;
        if (wanted && wanted[node])
            return node;
        for (Direction direction = LEFT; direction < DIRECTIONS; direction++) {
            uint32_t next = yard->nodes[node].next[direction];
            if (next != NO_NODE && yard->visits[next].parent == NO_NODE) {
                yard->visits[next] = (struct Visit){node, yard->visits[node].distance + 1};
                yard->queue[yard->queued++] = next;
            }
        }
    }
    return NO_NODE;
}

bool walk_add(Walk *walk, uint32_t node, Budget *budget) {
    if (!budget_reserve(budget, &walk->nodes, &walk->room, walk->count + 1, sizeof node))
        return false;
    walk->nodes[walk->count++] = node;
    return true;
}

bool walk_extend(Walk *walk, const Yard *yard, uint32_t node) {
    if (node == NO_NODE)
        return false;
    size_t count = walk->count + yard->visits[node].distance;
    if (!budget_reserve(yard->budget, &walk->nodes, &walk->room, count, sizeof node))
        return false;
    for (size_t at = count; at > walk->count; node = yard->visits[node].parent)
        walk->nodes[--at] = node;
    walk->count = count;
    return true;
}

void yard_offer(Yard *yard, Walk *walk) {
    if (!yard->best.count || walk->count < yard->best.count) {
        Walk former = yard->best;
        yard->best = *walk;
        *walk = former;
    }
    budget_give(yard->budget, walk->nodes);
    *walk = (Walk){0};
}
