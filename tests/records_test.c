#include "core/random.h"
#include "tests/suite.h"
#include "views/records.h"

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

SUITE(records) {
    tcase_add_test(tests, short_decimals_are_written_as_printf_would);
}
