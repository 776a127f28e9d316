/* A problem of your own: measure out some water with two jugs, a tap and a drain.
 *     cc -shared -fPIC -Iinclude -o jugs.so examples/jugs.c
 *     ./search --plugin ./jugs.so jugs --small 3 --large 5 --want 4 --trace */
#include <searchkit.h>
#include <stdio.h>

typedef struct Jugs {
    int32_t small, large;
} Jugs;

typedef struct Puzzle {
    Jugs start, full;
    int32_t want;
} Puzzle;

static bool is_goal(const void *data, const void *state) {
    const Puzzle *puzzle = data;
    const Jugs *jugs = state;
    return jugs->small == puzzle->want || jugs->large == puzzle->want;
}

static size_t expand(const void *data, const void *state, void *successors, sk_move *moves) {
    Jugs full = ((const Puzzle *)data)->full, now = *(const Jugs *)state, *next = successors;
    int32_t water = now.small + now.large;
    int32_t left = water < full.small ? water : full.small;
    int32_t right = water < full.large ? water : full.large;
    const Jugs after[] = {{full.small, now.large}, {now.small, full.large}, /* fill */
                          {0, now.large},          {now.small, 0},          /* empty */
                          {left, water - left},    {water - right, right}}; /* pour */
    size_t count = 0;
    for (int32_t move = 0; move < 6; move++)
        if (after[move].small != now.small || after[move].large != now.large) {
            next[count] = after[move];
            moves[count++] = (sk_move){.cost = 1, .id = move};
        }
    return count;
}

static int name(const void *data, const void *state, char *text, size_t size) {
    const Jugs *jugs = state;
    return snprintf(text, size, "%d+%d", jugs->small, jugs->large);
}

static const char *pose(const sk_argument *arguments, sk_budget *budget, sk_problem *problem) {
    Puzzle *puzzle = sk_allocate(budget, 1, sizeof *puzzle);
    if (!puzzle)
        return "out of memory";
    puzzle->full = (Jugs){(int32_t)arguments[0].number, (int32_t)arguments[1].number};
    puzzle->want = (int32_t)arguments[2].number;
    *problem = (sk_problem){.data = puzzle,
                            .state_size = sizeof(Jugs),
                            .max_successors = 6,
                            .start = &puzzle->start,
                            .is_goal = is_goal,
                            .expand = expand,
                            .name = name};
    return NULL;
}

static const sk_option options[] = {
    {.name = "small",
     .help = "litres in the small jug",
     .initial = "3",
     .least = 1,
     .most = 1000000},
    {.name = "large",
     .help = "litres in the large jug",
     .initial = "5",
     .least = 1,
     .most = 1000000},
    {.name = "want", .help = "litres to measure out", .initial = "4", .least = 0, .most = 1000000},
    {0},
};
static const sk_board jugs = {
    .name = "jugs", .help = "measure out water with two jugs", .options = options, .pose = pose};

SK_PLUGIN(&jugs);
