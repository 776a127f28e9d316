/* Min-conflicts search, and the check of its answers. */
#include "solvers/queens/local.h"
#include "tests/suite.h"

#include <stdlib.h>

static bool no_two_attack(const int32_t *rows, int n) {
    for (int a = 0; a < n; a++) {
        if (rows[a] < 1 || rows[a] > n)
            return false;
        for (int b = 0; b < a; b++)
            if (rows[a] == rows[b] || abs(rows[a] - rows[b]) == a - b)
                return false;
    }
    return true;
}

START_TEST(solves_every_small_board_from_many_seeds) {
    for (int n = 1; n <= 200; n++)
        for (int seed = 0; seed < (n <= 12 ? 100 : 2); seed++) {
            Budget budget = {0};
            LocalResult result = queens_local(n, random_stream(seed, 0), NO_LIMIT, &budget);
            if (n == 2 || n == 3)
                ck_assert_int_eq(result.status, SK_UNSOLVABLE);
            else
                ck_assert(result.status == SK_SOLVED && no_two_attack(result.rows, n));
            budget_release(&budget);
        }
}
END_TEST

START_TEST(the_check_accepts_solutions_and_nothing_else) {
    enum { N = 5, VALUES = N + 2 };
    Budget budget = {0};
    int accepted = 0, wrong = 0;
    for (int code = 0; code < VALUES * VALUES * VALUES * VALUES * VALUES; code++) {
        int32_t rows[N];
        for (int column = 0, rest = code; column < N; column++, rest /= VALUES)
            rows[column] = rest % VALUES;
        bool verified = queens_verify(rows, N, &budget);
        accepted += verified;
        wrong += verified != no_two_attack(rows, N);
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_eq(accepted, 10);
}
END_TEST

START_TEST(each_failed_allocation_is_a_memory_limit) {
    for (size_t fail_at = 1;; fail_at++) {
        Budget budget = {.fail_at = fail_at};
        LocalResult result = queens_local(100, random_stream(1, 0), NO_LIMIT, &budget);
        bool failed = budget.allocations >= fail_at;
        budget_release(&budget);
        ck_assert_int_eq(result.status, failed ? SK_MEMORY_LIMIT : SK_SOLVED);
        if (!failed)
            break;
    }
}
END_TEST

SUITE(queens_local) {
    tcase_add_test(tests, solves_every_small_board_from_many_seeds);
    tcase_add_test(tests, the_check_accepts_solutions_and_nothing_else);
    tcase_add_test(tests, each_failed_allocation_is_a_memory_limit);
}
