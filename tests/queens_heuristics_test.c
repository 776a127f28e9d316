/* The heuristics that count attacked squares, against counting them one by one. */
#include "core/random.h"
#include "heuristics/queens.h"
#include "tests/suite.h"

#include <stdlib.h>
#include <string.h>

static int attacked_in_column(const uint8_t *rows, int count, int n, int column) {
    int attacked = 0;
    for (int row = 0; row < n; row++) {
        bool is_attacked = false;
        for (int queen = 0; queen < count; queen++)
            is_attacked |= rows[queen] == row || abs(rows[queen] - row) == column - queen;
        attacked += is_attacked;
    }
    return attacked;
}

static sk_cost estimate(const char *name, const sk_problem *problem) {
    const sk_heuristic *const *heuristic = queens_heuristics;
    while (strcmp((*heuristic)->name, name) != 0)
        heuristic++;
    return (*heuristic)->estimate(NULL, problem, problem->start);
}

START_TEST(attacked_squares_on_every_size_of_board) {
    Random random = random_stream(1, 0);
    for (int round = 0; round < 20 * QUEENS_MAX; round++) {
        int n = round % QUEENS_MAX + 1, count = (int)random_below(&random, n + 1);
        uint8_t rows[QUEENS_MAX] = {0};
        for (int column = 0; column < count; column++)
            rows[column] = (uint8_t)random_below(&random, n);
        sk_cost attacked = 0;
        bool hopeless = false;
        for (int column = count; column < n; column++) {
            int here = attacked_in_column(rows, count, n, column);
            attacked += here;
            hopeless |= here == n;
        }
        Queens queens;
        sk_problem problem;
        queens_pose(&queens, n, SUCCESSORS_ANY, rows, count, &problem);
        ck_assert_int_eq(estimate("H2", &problem), attacked);
        ck_assert_int_eq(estimate("H2-board", &problem), count * n + attacked);
        ck_assert_int_eq(estimate("H5", &problem),
                         hopeless ? SK_INFINITY : (n - count) * n * n + attacked);
    }
}
END_TEST

SUITE(queens_heuristics) {
    tcase_add_test(tests, attacked_squares_on_every_size_of_board);
}
