/* A program that calls the library: from 1 to 100 in the fewest steps of +1 and x2.
 *     cc -o doubling examples/library.c $(pkg-config --cflags --libs searchkit) */
#include <searchkit.h>
#include <stdio.h>

static bool is_goal(const void *data, const void *state) {
    return *(const int *)state == *(const int *)data;
}

static size_t expand(const void *data, const void *state, void *successors, sk_move *moves) {
    int number = *(const int *)state, *next = successors;
    next[0] = number + 1;
    next[1] = number * 2;
    moves[0] = (sk_move){.cost = 1, .id = '+'};
    moves[1] = (sk_move){.cost = 1, .id = 'x'};
    return number < *(const int *)data ? 2 : 0;
}

static int name(const void *data, const void *state, char *text, size_t size) {
    return snprintf(text, size, "%d", *(const int *)state);
}

int main(void) {
    const int start = 1, target = 100;
    sk_problem problem = {.data = &target,
                          .state_size = sizeof start,
                          .max_successors = 2,
                          .start = &start,
                          .is_goal = is_goal,
                          .expand = expand,
                          .name = name};
    sk_result *result = sk_solve(&problem, &(sk_settings){.algorithm = "bfs", .max_seconds = 10});
    bool solved = result && result->status == SK_SOLVED;
    if (solved) {
        for (size_t i = 0; i <= result->length; i++)
            printf("%d ", ((const int *)result->states)[i]);
        printf("in %zu steps, %llu states generated\n", result->length,
               (unsigned long long)result->generated);
    }
    sk_result_free(result);
    return !solved;
}
