#include "core/sample.h"
#include "tests/suite.h"

#include <math.h>

/* The whole numbers from `count` down to 1. */
static Sample countdown(int count, Budget *budget) {
    Sample sample = {0};
    while (count)
        ck_assert(sample_add(&sample, count--, budget));
    return sample;
}

START_TEST(mean_and_median) {
    Budget budget = {0};
    Sample sample = countdown(3, &budget);
    ck_assert_double_eq(sample_median(&sample), 2);
    ck_assert(sample_add(&sample, 94, &budget));
    ck_assert_double_eq(sample_median(&sample), 2.5);
    ck_assert_double_eq(sample_mean(&sample), 25);
    budget_release(&budget);
}
END_TEST

START_TEST(the_interval_of_a_mean_follows_students_table) {
    static const struct {
        int count;
        double quantile;
    } rows[] = {{2, 12.706}, {10, 2.262}, {14, 2.160}, {31, 2.042}, {121, 1.980}};
    Budget budget = {0};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        Sample sample = countdown(rows[i].count, &budget);
        Interval interval = sample_interval(&sample);
        double error = sqrt((rows[i].count + 1) / 12.0);
        ck_assert_double_eq_tol((interval.high - interval.low) / 2 / error, rows[i].quantile, 6e-4);
    }
    budget_release(&budget);
}
END_TEST

START_TEST(a_rate_has_an_interval_also_at_its_ends) {
    ck_assert_double_eq_tol(rate_interval(50, 100).low, 0.4038, 1e-4);
    ck_assert_double_eq_tol(rate_interval(0, 20).high, 0.1611, 1e-4);
    ck_assert_double_eq(rate_interval(0, 20).low, 0);
    ck_assert_double_eq(rate_interval(20, 20).high, 1);
}
END_TEST

START_TEST(too_few_values_give_no_number) {
    Budget budget = {0};
    Sample none = {0}, one = countdown(1, &budget);
    ck_assert(isnan(sample_mean(&none)) && isnan(sample_median(&none)));
    ck_assert(isnan(sample_interval(&one).low) && isnan(rate_interval(0, 0).low));
    budget_release(&budget);
}
END_TEST

SUITE(sample) {
    tcase_add_test(tests, mean_and_median);
    tcase_add_test(tests, the_interval_of_a_mean_follows_students_table);
    tcase_add_test(tests, a_rate_has_an_interval_also_at_its_ends);
    tcase_add_test(tests, too_few_values_give_no_number);
}
