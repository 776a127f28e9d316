/* Searching ahead through the rules. Against ghosts without noise, one wide beam plans the whole
 * game. Against others, a narrow and cautious one plans anew whenever a ghost surprises him, and
 * each move is first weighed against the ghosts' other choices. */
#include "agents/pacman/agent.h"
#include "boards/pacman/ghosts.h"
#include "solvers/pacman/beam.h"
#include "solvers/pacman/risk.h"

#include <string.h>

static const BeamShape bold = {
    .width = 700, .horizon = 600, .crowd = 24, .pellet = 4, .loose_end = 16};
static const BeamShape wary = {
    .width = 40, .horizon = 40, .crowd = 3, .pellet = 4, .loose_end = 12, .peril = 20};

enum { RISK_TURNS = 24, MOST_HUNGER = 4096 };

/* The risk that he takes for the sake of his plan while he is well fed. */
#define TOLERANCE 5e-4

typedef struct Planner {
    BeamShape shape;
    Beam *beam;
    Risks *risks; /* NULL if the ghosts are predictable */
    BeamPlan plan;
    size_t done;   /* of its moves */
    Game expected; /* after the last of those */
    uint64_t *expected_food;
    int hunger, pellets_left; /* the turns since he last ate, and what was left then */
} Planner;

static const void *prepare(const Level *level, Budget *budget) {
    return atlas_build(level, budget);
}

static bool begin(Mind *mind, const Observation *seen) {
    const Atlas *atlas = mind->tables;
    Planner *planner = mind->memory;
    planner->shape = atlas->haunts ? wary : bold;
    planner->beam = beam_new(atlas, planner->shape.width, planner->shape.horizon, mind->budget);
    planner->risks = atlas->haunts ? risks_new(atlas, mind->budget) : NULL;
    planner->expected_food = budget_take(mind->budget, food_words(seen->level), sizeof(uint64_t));
    return !mind->budget->stop;
}

static void replan(Planner *planner, const Observation *seen, MoveSet first) {
    BeamShape shape = planner->shape;
    /* In the end a pellet outweighs every reason to leave it for later. */
    shape.pellet += planner->hunger * planner->hunger / 256;
    planner->plan = beam_plan(planner->beam, seen->game, seen->food, first, shape);
    planner->done = 0;
}

static Move planned_move(const Planner *planner) {
    return planner->done < planner->plan.length ? planner->plan.moves[planner->done] : STAY;
}

/* The far half of a plan that does not win was chosen with little in sight beyond it. */
static bool plan_holds(const Planner *planner, const Observation *seen) {
    if (planner->expected.turn != seen->game->turn || planner->expected.caught)
        return false;
    for (int i = 0; i < seen->level->rules.ghosts; i++)
        if (seen->game->ghosts[i].spot != planner->expected.ghosts[i].spot)
            return false;
    return planner->done < (planner->plan.wins ? planner->plan.length : planner->plan.length / 2);
}

static void expect(Planner *planner, const Observation *seen, Move move) {
    Move ways[MAX_GHOSTS];
    ghosts_choose(seen->level, seen->game, NULL, ways);
    planner->expected = *seen->game;
    memcpy(planner->expected_food, seen->food, food_words(seen->level) * sizeof *seen->food);
    pacman_play(seen->level, &planner->expected, planner->expected_food, move, ways);
}

/* Plans anew with the safest moves if the planned one is riskier. Hunger makes him bolder, or
 * ghosts that guard the last pellets would keep him away for good. */
static void avoid_risk(Planner *planner, const Observation *seen) {
    double hunger = planner->hunger / 200.0;
    double tolerance = TOLERANCE * (1 + hunger * hunger * hunger), risks[MOVES];
    Move planned = planned_move(planner);
    double least = risks[planned] =
        risk_of_move(planner->risks, seen->game, seen->food, planned, RISK_TURNS);
    if (least <= tolerance)
        return;
    MoveSet open = open_ways(seen->beside) | 1U << STAY, safest = 0;
    for (Move move = 0; move < MOVES; move++)
        if (open >> move & 1 && move != planned) {
            risks[move] = risk_of_move(planner->risks, seen->game, seen->food, move, RISK_TURNS);
            least = risks[move] < least ? risks[move] : least;
        }
    for (Move move = 0; move < MOVES; move++)
        if (open >> move & 1 && risks[move] <= least + tolerance)
            safest |= 1U << move;
    if (!(safest >> planned & 1))
        replan(planner, seen, safest);
}

static Move move(Mind *mind, const Observation *seen) {
    Planner *planner = mind->memory;
    if (seen->game->pellets_left != planner->pellets_left)
        planner->hunger = 0;
    else if (planner->hunger < MOST_HUNGER)
        planner->hunger++;
    planner->pellets_left = seen->game->pellets_left;
    if (!plan_holds(planner, seen))
        replan(planner, seen, EVERY_MOVE);
    if (planner->risks)
        avoid_risk(planner, seen);
    mind->plan = planner->plan.moves + planner->done;
    mind->plan_length = planner->plan.length - planner->done;
    Move chosen = planned_move(planner);
    expect(planner, seen, chosen);
    planner->done++;
    return chosen;
}

const PacmanAgent pacman_planner = {
    .name = "planner",
    .help = "searches ahead through the game's rules, and hunts frightened ghosts",
    .traits = AGENT_SEES_ALL,
    .memory_size = sizeof(Planner),
    .prepare = prepare,
    .begin = begin,
    .move = move,
};
