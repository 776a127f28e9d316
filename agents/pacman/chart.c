#include "agents/pacman/chart.h"

#include <string.h>

bool chart_open(Chart *chart, Mind *mind, const Observation *seen) {
    *chart =
        (Chart){.vertices = budget_take(mind->budget, seen->spots, sizeof(Landmark)),
                .edges = budget_take(mind->budget, seen->spots * DIRECTIONS / 2, sizeof(ChartEdge)),
                .vertex_at = budget_take(mind->budget, seen->spots, sizeof(uint32_t)),
                .from = NO_VERTEX};
    if (!chart->vertices || !chart->edges || !chart->vertex_at)
        return false;
    memset(chart->vertex_at, 0xff, seen->spots * sizeof *chart->vertex_at);
    mind->chart = chart;
    return true;
}

/* A ghost may make him turn round in a corridor, so its length is not the count of his steps. */
static void note_step(Chart *chart, Move move) {
    if (!chart->depth) {
        chart->exit = move;
        chart->outward = true;
    } else if (move == (chart->last_move ^ 1)) {
        chart->outward = !chart->outward;
    }
    chart->depth = chart->outward ? chart->depth + 1 : chart->depth - 1;
    chart->last_move = move;
}

static uint32_t note_vertex(Chart *chart, const Observation *seen) {
    if (chart->vertex_at[seen->here] == NO_VERTEX) {
        Landmark *vertex = &chart->vertices[chart->count];
        vertex->at = seen->at;
        for (Move way = 0; way < DIRECTIONS; way++)
            vertex->corridors[way] = (Corridor){NO_VERTEX, 0};
        chart->vertex_at[seen->here] = chart->count++;
    }
    return chart->vertex_at[seen->here];
}

void chart_note(Chart *chart, const Observation *seen) {
    if (seen->facing == STAY)
        chart->from = NO_VERTEX;
    if (seen->came != STAY)
        note_step(chart, seen->came);
    if (count_moves(open_ways(seen->beside)) == 2)
        return;
    uint32_t here = note_vertex(chart, seen);
    if (chart->from != NO_VERTEX && chart->depth &&
        chart->vertices[chart->from].corridors[chart->exit].to == NO_VERTEX) {
        chart->edges[chart->edge_count++] = (ChartEdge){chart->from, here, chart->depth};
        chart->vertices[chart->from].corridors[chart->exit] = (Corridor){here, chart->depth};
        chart->vertices[here].corridors[seen->came ^ 1] = (Corridor){chart->from, chart->depth};
    }
    chart->from = here;
    chart->depth = 0;
}

typedef struct Trip {
    const Landmark *vertices;
    Point size;
    uint32_t to;
} Trip;

static bool is_goal(const void *data, const void *state) {
    return *(const uint32_t *)state == ((const Trip *)data)->to;
}

static size_t expand(const void *data, const void *state, void *successors, sk_move *moves) {
    const Corridor *corridors = ((const Trip *)data)->vertices[*(const uint32_t *)state].corridors;
    uint32_t *vertices = successors;
    size_t count = 0;
    for (Move way = 0; way < DIRECTIONS; way++) {
        vertices[count] = corridors[way].to;
        moves[count] = (sk_move){corridors[way].steps, (int32_t)way};
        count += corridors[way].to != NO_VERTEX;
    }
    return count;
}

static sk_cost estimate(const void *tables, const sk_problem *problem, const void *state) {
    const Trip *trip = problem->data;
    return steps_at_least(trip->vertices[*(const uint32_t *)state].at, trip->vertices[trip->to].at,
                          trip->size);
}

const Path *chart_path(const Chart *chart, Search *search, Point size, uint32_t from, uint32_t to) {
    static const sk_heuristic manhattan = {.name = "manhattan", .estimate = estimate};
    sk_problem problem = {.data = &(Trip){chart->vertices, size, to},
                          .state_size = sizeof from,
                          .max_successors = DIRECTIONS,
                          .start = &from,
                          .scale = 1,
                          .is_goal = is_goal,
                          .expand = expand,
                          .state_count = chart->count};
    Settings settings = search_defaults(algorithm_named("astar"));
    settings.heuristic = &manhattan;
    const Result *result = search_run(search, &problem, &settings);
    return result->status == SK_SOLVED ? &result->path : NULL;
}
