/* The seams between boards and solvers. A problem says what its states and moves are, a heuristic
 * estimates what is left to pay, a game adds a second player, and a solver takes any of them. */
#ifndef SEARCHKIT_H
#define SEARCHKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SK_VERSION "0.1.0"

/* Costs are whole numbers at the scale that the instance chooses, so equal costs tie exactly.
 * Irrational costs round up and estimates round down: rounding never breaks a promise. */
typedef int64_t sk_cost;
#define SK_INFINITY INT64_MAX

/* Both terms are at least 0. */
static inline sk_cost sk_add(sk_cost a, sk_cost b) {
    return a > SK_INFINITY - b ? SK_INFINITY : a + b;
}

typedef enum sk_status {
    SK_RUNNING,
    SK_SOLVED,
    SK_UNSOLVABLE,
    SK_FINISHED,
    SK_STATE_LIMIT,
    SK_TIME_LIMIT,
    SK_MEMORY_LIMIT,
    SK_DEPTH_LIMIT,
    SK_INTERRUPTED,
    SK_SKIPPED,
    SK_OVERFLOW, /* a path's cost, or its weighted key, does not fit in sk_cost */
    SK_BROKEN    /* a solution failed its replay: the board or the solver has a bug */
} sk_status;

/* The memory and time that a piece of work may use. */
typedef struct sk_budget sk_budget;

/* Zeroed memory that lives as long as the budget; NULL when the budget has no more. */
void *sk_allocate(sk_budget *budget, size_t count, size_t size);

/* Long work calls this every few milliseconds, and gives up when it says true. */
bool sk_spent(sk_budget *budget);

typedef struct sk_move {
    sk_cost cost; /* at least 0 */
    int32_t id;   /* the board's own code for the move: a row, a direction, an edge */
} sk_move;

/* A state is `state_size` bytes whose unused bits are zero: solvers hash, compare and copy it as
 * bytes. States lie side by side in memory that starts on a multiple of 8. Every callback gets
 * `data`, and must not change it: several threads may search one problem at once. */
typedef struct sk_problem {
    const void *data;
    size_t state_size;
    size_t max_successors;
    const void *start;
    sk_cost scale; /* the sk_cost that is shown as 1 */

    bool (*is_goal)(const void *data, const void *state);
    /* Writes the successors and the move to each, in the board's order; returns how many. */
    size_t (*expand)(const void *data, const void *state, void *successors, sk_move *moves);

    /* The state as text, in the manner of snprintf. */
    int (*name)(const void *data, const void *state, char *text, size_t size);
    /* The state as at most `max_numbers` integers; returns how many. */
    size_t (*numbers)(const void *data, const void *state, int32_t *numbers);
    size_t max_numbers;
    /* Optional: the goal state, where there is just one, for heuristics that come from outside. */
    const void *goal;

    /* The shape. All of it is optional, and none of it changes a result or a counter. */

    /* One path leads to each state, so no table of reached states is kept. */
    bool is_tree;
    /* On a tree whose state is the answer: writes the state that this one came from. No parent
     * links are kept. */
    void (*parent)(const void *data, const void *state, void *parent);
    /* If not 0, a state is a uint32_t below this, and arrays take the place of hashing. */
    uint32_t state_count;
    /* Expands up to `count` states in a row and stops before any that may be a goal. Writes the
     * successors of all side by side, and how many each had to `sizes`. Returns how many states it
     * expanded. `successors` has room for count * max_successors states. */
    size_t (*expand_block)(const void *data, const void *states, size_t count, void *successors,
                           uint32_t *sizes);
    void *reserved[8];
} sk_problem;

enum { SK_ADMISSIBLE = 1, SK_CONSISTENT = 2 };

/* One expansion of IDA*, for a heuristic that can weigh a move without making it. */
typedef struct sk_step {
    const void *state, *before; /* `before` is the state that it came from, or NULL */
    sk_cost estimate, slack;
    /* The rest is to be filled in. */
    void *successors;
    sk_move *moves;
    sk_cost *estimates;
    size_t generated;     /* all successors, written or not */
    sk_cost least_excess; /* over `slack`, among the others but `before`; else SK_INFINITY */
} sk_step;

/* Only `name`, `help` and `estimate` are required. */
typedef struct sk_heuristic {
    const char *name;
    const char *help;
    /* Builds tables that serve every query on the instance; NULL if the budget ran out. */
    void *(*open)(const sk_problem *problem, sk_budget *budget);
    /* At least 0. A state at SK_INFINITY is generated but never queued. */
    sk_cost (*estimate)(const void *tables, const sk_problem *problem, const void *state);
    /* Releases whatever `open` took from elsewhere than the budget. */
    void (*close)(void *tables);
    /* Which of SK_ADMISSIBLE and SK_CONSISTENT hold on this instance. */
    unsigned (*promises)(const void *tables, const sk_problem *problem);
    /* A short cut for IDA*, which then calls neither `expand` nor `estimate`. Writes, in order,
     * just the successors other than `before` whose move's cost plus estimate is at most `slack`.
     * Returns how many those are. */
    size_t (*expand_within)(const void *tables, sk_step *step);
    void *reserved[4];
} sk_heuristic;

/* Values are seen from side 0, which maximises. A solver scores a win that is p plies away as
 * SK_WIN - p, so the winner hurries and the loser stalls. Scores and evaluations lie within
 * SK_WIN / 2 of 0. */
typedef int32_t sk_value;
#define SK_WIN 1000000000

/* Two players in turn, with nothing hidden. `rules.is_goal` says that the game has ended; any
 * other position has at least one successor. A side may move twice running. A game that can repeat
 * a position needs a limit on depth. */
typedef struct sk_game {
    sk_problem rules;
    int (*side_to_move)(const void *data, const void *state); /* 0 or 1 */
    /* Of an ended game: SK_WIN, -SK_WIN, or a score between them (0 for a draw). */
    sk_value (*value)(const void *data, const void *state);
    /* A move as text, in the manner of snprintf. */
    int (*move_name)(const void *data, int32_t move, char *text, size_t size);
    const char *sides[2]; /* optional: their names */
    void *reserved[4];
} sk_game;

/* Scores a position of a game where the search is cut. */
typedef struct sk_evaluation {
    const char *name;
    const char *help;
    sk_value (*evaluate)(const sk_game *game, const void *state);
    void *reserved[4];
} sk_evaluation;

#ifdef __cplusplus
}
#endif

#endif
