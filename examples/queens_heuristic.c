/* A heuristic of your own for n-queens: the deepest state first, and queens far apart.
 *     cc -shared -fPIC -Iinclude -o mine.so examples/queens_heuristic.c
 *     ./search --plugin ./mine.so nqueens --n 16 --h apart */
#include <searchkit.h>
#include <stdlib.h>

static sk_cost apart(const void *tables, const sk_problem *problem, const void *state) {
    int32_t rows[64];
    sk_cost n = (sk_cost)problem->max_numbers;
    sk_cost placed = (sk_cost)problem->numbers(problem->data, state, rows);
    sk_cost gap = placed < 2 ? 0 : abs(rows[placed - 1] - rows[placed - 2]);
    return (n - placed) * n + llabs(gap - n / 2);
}

static const sk_heuristic heuristic = {
    .name = "apart", .help = "the last two queens half a board apart", .estimate = apart};
static const sk_heuristic *const heuristics[] = {&heuristic, NULL};
static const sk_board queens = {.name = "nqueens", .heuristics = heuristics};

SK_PLUGIN(&queens);
