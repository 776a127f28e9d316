/* A mapper on a leash. His way home leads over his own chart to the first vertex that he found, and
 * from there down the corridor in which he started. */
#include "agents/pacman/chart.h"
#include "agents/pacman/habits.h"

enum { LEASH = 5 };

typedef struct Homing {
    Chart chart;
    Spot start;
    Move way_to_start; /* from vertex 0 */
    uint32_t charted;  /* the vertices that he knew when he was last called home */
    bool returning;
} Homing;

static bool begin(Mind *mind, const Observation *seen) {
    Homing *homing = mind->memory;
    homing->start = seen->here;
    return chart_open(&homing->chart, mind, seen);
}

static void learn(Mind *mind, const Observation *seen) {
    Homing *homing = mind->memory;
    if (!homing->chart.count)
        homing->way_to_start = seen->came ^ 1;
    chart_note(&homing->chart, seen);
    if (homing->chart.count >= homing->charted + LEASH) {
        homing->charted = homing->chart.count;
        homing->returning = true;
    }
    if (seen->here == homing->start)
        homing->returning = false;
}

static Move move(Mind *mind, const Observation *seen) {
    Homing *homing = mind->memory;
    if (must_flee(mind, seen)) {
        homing->returning = false;
        return flee_at_random(mind, seen);
    }
    uint32_t vertex = homing->chart.visits[seen->here].vertex;
    if (!homing->returning || vertex == NO_VERTEX)
        return wander_on(mind, seen);
    if (vertex == 0)
        return homing->way_to_start;
    const Path *path = chart_path(&homing->chart, mind->search, seen->size, vertex, 0);
    return path ? (Move)path->moves[0].id : wander_on(mind, seen);
}

const PacmanAgent pacman_homing = {
    .name = "homing",
    .help = "maps, and returns to its start by A* after every five new vertices",
    .traits = AGENT_FLEES | AGENT_IS_RANDOM | AGENT_MAPS,
    .memory_size = sizeof(Homing),
    .begin = begin,
    .learn = learn,
    .move = move,
};
