/* The loop for UCS and A* where states have dense indices and the conventions are the usual ones:
 * grids, mazes, road maps. It makes the nodes of the general loop, in the same order, without
 * asking at every step which convention holds. */
#include "solvers/reached.h"

bool search_dense_fits(const Search *search) {
    const Settings *settings = &search->settings;
    return search->problem.state_count && search->reached == REACHED_GENERATED &&
           settings->algorithm->uses_cost && !settings->algorithm->passes &&
           settings->goal_test == GOAL_ON_REMOVAL && !settings->observer;
}

/* Moves to the front the successors that are new or cheaper, and returns how many they are. Which
 * they will be is too hard to predict for a branch. */
static inline size_t keep_better(const Search *search, sk_cost parent_g, size_t count) {
    uint32_t *states = (void *)search->successors, stamp = search->stamp;
    sk_move *moves = search->moves;
    const Mark *marks = search->marks;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t state = states[i];
        sk_cost cost = moves[i].cost;
        states[kept] = state;
        moves[kept].cost = cost;
        kept += (marks[state].stamp != stamp) | (cost < marks[state].g - parent_g);
    }
    return kept;
}

static inline void queue(Search *search, Node node, uint32_t state) {
    Mark *mark = &search->marks[state];
    bool is_known = mark->stamp == search->stamp;
    if (is_known && mark->g <= node.g)
        return; /* a parallel edge came first */
    sk_cost h = search_estimate(search, &state), key;
    if (!search_may_queue(search, node.g, h, &key))
        return;
    uint32_t id = search->node_count++;
    *search_node(search, id) = node;
    *(uint32_t *)search_state(search, id) = state;
    if (is_known)
        search_supersede(search, mark->node);
    *mark = (Mark){node.g, search->stamp, id};
    search->frontier.size +=
        search_got(search, ladder_push(&search->frontier.ladder, search_entry(search, key, h, id)));
}

static inline void expand(Search *search, uint32_t id) {
    search_node(search, id)->flags |= NODE_EXPANDED;
    Node parent = *search_node(search, id);
    size_t count = keep_better(search, parent.g, search_expand(search, search_state(search, id)));
    if (!search_reserve_nodes(search, count))
        return;
    const uint32_t *states = (void *)search->successors;
    for (size_t i = 0; i < count && !search->result.status; i++)
        queue(search, (Node){sk_add(parent.g, search->moves[i].cost), id, parent.depth + 1, 0},
              states[i]);
    search_note_frontier(search, search->frontier.size);
}

void search_dense(Search *search) {
    HeapEntry least;
    while (search->frontier.size && search_goes_on(search, 1) &&
           search_got(search, ladder_pop(&search->frontier.ladder, &least))) {
        search->frontier.size--;
        const Node *node = search_node(search, least.id);
        if (node->flags & NODE_SUPERSEDED)
            continue;
        if (search_check(search, search_state(search, least.id)))
            search_report_goal(search, least.id);
        else if (search_may_expand(search, node->depth))
            expand(search, least.id);
    }
}
