/* The optimal algorithms against brute force on random boards, under every switch that leaves them
 * optimal. Jump points, subgoals, Polyanya and tours have suites of their own. */
#ifndef TESTS_OPTIMAL_H
#define TESTS_OPTIMAL_H

#include "core/lines.h"
#include "core/random.h"
#include "tests/suite.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PLACES = 256, MOST_MOVES = 8 };

/* One random board. */
typedef struct Trial {
    int seed;
    Random random;
    Budget budget;
    Error error;
    char text[4096]; /* its file */
    Lines lines;
    int solved, unsolvable; /* runs, over all boards */
} Trial;

extern Trial trial;

/* Calls `try_board` thousands of times, each with a fresh trial. */
void try_boards(void (*try_board)(void));

int pick(int64_t bound);
const sk_heuristic *any_of(const sk_heuristic *const *heuristics);

#define add_text(...) sprintf(strchr(trial.text, '\0'), __VA_ARGS__)
Lines *text_as_lines(void);

/* Check's assertions are slow even when they hold. */
#define require(holds, what)                                                                       \
    do {                                                                                           \
        if (!(holds))                                                                              \
            ck_abort_msg("seed %d: %s %s\n%s", trial.seed, what, trial.error.message, trial.text); \
    } while (0)

/* `cheapest` is SK_INFINITY without a path. Where `costs_alike`, the fewest moves are cheapest. */
void compare_algorithms(const sk_problem *problem, const sk_heuristic *heuristic, sk_cost cheapest,
                        bool costs_alike);

/* Brute force: every link is tried again and again, until none gives a cheaper way. */
typedef struct Links {
    int count;
    struct Link {
        uint32_t from, to;
        sk_cost cost;
    } list[MOST_MOVES * MOST_PLACES];
} Links;

void add_link(Links *links, uint32_t from, uint32_t to, sk_cost cost);
void find_costs_to(const Links *links, uint32_t goal, sk_cost costs[MOST_PLACES]);
sk_cost least_cost(const Links *links, uint32_t from, uint32_t to);
/* With the problem's own moves as links: for boards whose moves another suite checks. */
sk_cost least_cost_by_moves(const sk_problem *problem, uint32_t goal);

#endif
