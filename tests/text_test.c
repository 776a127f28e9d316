#include "core/text.h"
#include "tests/suite.h"

START_TEST(numbers_in_names_go_by_value) {
    ck_assert_int_lt(compare_naturally("v2", "v10"), 0);
    ck_assert_int_gt(compare_naturally("10,1", "9,30"), 0);
    ck_assert_int_lt(compare_naturally("A", "B"), 0);
    ck_assert_int_eq(compare_naturally("a12b", "a12b"), 0);
}
END_TEST

START_TEST(names_ignore_case_and_hyphens) {
    ck_assert(names_alike("Best-First", "bestfirst"));
    ck_assert(!names_alike("best", "bestfirst"));
}
END_TEST

START_TEST(scans_refuse_what_is_not_a_plain_number) {
    int64_t whole;
    double real;
    ck_assert(!scan_integer(&(const char *){"9223372036854775808"}, &whole));
    ck_assert(!scan_real(&(const char *){"nan"}, &real));
    ck_assert(!scan_real(&(const char *){"1e999"}, &real));
    ck_assert(scan_real(&(const char *){" 2.5"}, &real));
    ck_assert_double_eq(real, 2.5);
}
END_TEST

START_TEST(a_cell_is_two_numbers_and_no_more) {
    int64_t x, y;
    ck_assert(parse_cell("3, 4", &x, &y));
    ck_assert(x == 3 && y == 4);
    ck_assert(!parse_cell("3,4,5", &x, &y));
    ck_assert(!parse_cell("3", &x, &y));
}
END_TEST

SUITE(text) {
    tcase_add_test(tests, numbers_in_names_go_by_value);
    tcase_add_test(tests, names_ignore_case_and_hyphens);
    tcase_add_test(tests, scans_refuse_what_is_not_a_plain_number);
    tcase_add_test(tests, a_cell_is_two_numbers_and_no_more);
}
