#include "core/error.h"
#include "core/random.h"
#include "tests/suite.h"
#include "views/records.h"

#include <string.h>

START_TEST(short_decimals_are_written_as_printf_would) {
    Random random = random_stream(1, 0);
    char text[NUMBER_BYTES], expected[NUMBER_BYTES];
    for (int i = 0; i < 20000; i++) {
        double scale = (double[]){1, 1e2, 1e4}[i % 3];
        double real = (double)random_below(&random, 1U << (i % 31 + 1)) / scale;
        snprintf(expected, sizeof expected, "%.15g", real);
        if (strcmp(format_real(text, real), expected) != 0)
            ck_abort_msg("%s, not %s", text, expected);
    }
    ck_assert_str_eq(format_real(text, 1e-9), "0.000000001");
    ck_assert_str_eq(format_real(text, -2.5e-7), "-0.00000025");
    ck_assert_str_eq(format_real(text, 1.0 / 3), "0.333333333333333");
}
END_TEST

START_TEST(a_long_value_is_whole_or_null) {
    static int32_t numbers[3000000];
    numbers[COUNT_OF(numbers) / 2] = numbers[COUNT_OF(numbers) - 1] = 7;
    const struct {
        Budget budget;
        sk_status cut;
    } cases[] = {{{.deadline = clock_seconds() + 1000}, SK_RUNNING},
                 {{.deadline = clock_seconds() - 1}, SK_TIME_LIMIT},
                 {{.limit = sizeof numbers / 2}, SK_MEMORY_LIMIT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Budget budget = cases[i].budget;
        Record record = {.budget = &budget};
        record_data(&record, "solution", VALUE_NUMBERS, 1, numbers, sizeof numbers);
        record_integer(&record, "cost", 5);
        const Value *value = record_find(&record, "solution");
        ck_assert_int_eq(budget.cut, cases[i].cut);
        ck_assert(budget.cut ? !value : memcmp(value_data(value), numbers, sizeof numbers) == 0);
        ck_assert_int_eq(record_get_integer(&record, "cost"), 5);
        if (value) {
            budget.deadline = clock_seconds() + 1;
            ck_assert(seconds_to_print(value) > 0 && budget_overdue(&budget, 2));
        }
        record_free(&record);
    }
}
END_TEST

SUITE(records) {
    tcase_add_test(tests, a_long_value_is_whole_or_null);
    tcase_add_test(tests, short_decimals_are_written_as_printf_would);
}
