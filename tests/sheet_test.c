#include "core/random.h"
#include "core/sheet.h"
#include "tests/suite.h"

#include <math.h>
#include <stdio.h>

static Budget budget;
static Error error;
static Sheet sheet;

static bool read_text(const char *text) {
    budget_release(&budget);
    budget = (Budget){.fail_at = budget.fail_at};
    error = (Error){0};
    Lines lines;
    bool read = lines_open_memory(&lines, "t", text, strlen(text), &budget, &error) &&
                sheet_read(&sheet, &lines, (const char *const[]){"n", NULL});
    lines_close(&lines);
    return read;
}

static void release(void) {
    budget_release(&budget);
}

static const char *cell(size_t row, const char *name) {
    return sheet.rows[row].cells[sheet_column(&sheet, name)];
}

START_TEST(the_header_is_found_below_a_title) {
    ck_assert(read_text("sep=;\nQueens, lab three, group B;;\n;;\n;N;Relative Time\n;4;1,5\n\n"
                        ";n;relative_time\n;5\n"));
    ck_assert_uint_eq(sheet.count, 2);
    ck_assert_str_eq(cell(0, "relative_time"), "1,5");
    ck_assert_str_eq(cell(1, "relative_time"), "");
    ck_assert_uint_eq(sheet.rows[1].line, 8);
}
END_TEST

START_TEST(faults_name_their_line) {
    static const char *const cases[][2] = {
        {"n,a\n1,0,5\n", "t:2: the row has more cells"},
        {"n,a\n1,2\n3,\"x\n4,5\n", "t:3: a quote is opened"},
        {"\nn,A,a\n", "t:2: two columns are named 'a'"},
        {"1,2\n3,4\n", "t:1: there is no header"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!read_text(cases[i][0]));
        ck_assert_pstr_eq(strstr(error.message, cases[i][1]), error.message);
    }
}
END_TEST

START_TEST(numbers_as_spreadsheets_write_them) {
    static const struct {
        const char *text;
        bool whole;
        double first; /* NAN: it must be refused */
    } cases[] = {
        {"n,a\n1.234,", false, 1.234},
        {"n;a\n1,234;", false, 1.234},
        {"n;a\n1.234;", true, 1234},
        {"n,a\n\"1,234\",", true, 1234},
        {"n;a\n1.234;", false, NAN},
        {"n,a\n\"1,234\",", false, NAN},
        {"n;a\n1.234;\n0.5;", false, 1.234},
        {"n;a\n1.234;\n0,5;", false, 1234},
        {"n\ta\n1,234\n0,25", false, 1.234},
        {"n;a\n1.234;\n0,5;\n0.5;", false, NAN},
        {"n;a\n1.234.567,5", false, 1234567.5},
        {"n;a\n1\u00a0234 567", false, 1234567},
        {"n;a\n1,5E-05", false, 1.5e-5},
        {"n;a\n-12,5%", false, -0.125},
        {"n;a\n0,123", true, 0.123},
        {"n;a\n1 2", false, NAN},
        {"n;a\n1,23,4", false, NAN},
        {"n;a\n1e999", false, NAN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double numbers[3];
        ck_assert(read_text(cases[i].text));
        bool read = sheet_numbers(&sheet, 0, cases[i].whole, numbers, &error);
        ck_assert_msg(isnan(cases[i].first) ? !read : read && numbers[0] == cases[i].first, "%s",
                      cases[i].text);
    }
}
END_TEST

enum { ROWS = 40, LETTERS = 6 };

/* Between two letters, so that no blank is trimmed and no line is empty. */
static char *write_random_cell(char *end, char *plain, Random *random, char separator) {
    int length = 0;
    plain[length++] = 'x';
    while (length < LETTERS - 1)
        length += sprintf(plain + length, "%c", "ab,;\t\"='"[random_below(random, 8)]);
    sprintf(plain + length, random_below(random, 8) ? "x" : "x\nx");
    bool quoted = strchr(plain, separator) || strchr(plain, '\n') || random_below(random, 2);
    end += sprintf(end, "%s", quoted ? "\"" : "");
    for (; *plain; plain++)
        end += sprintf(end, quoted && *plain == '"' ? "\"%c" : "%c", *plain);
    return end + sprintf(end, "%s", quoted ? "\"" : "");
}

START_TEST(random_cells_come_back_as_they_were) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = random_stream(seed, 0);
        char separator = ",;\t"[seed % 3], text[ROWS * 32], cells[ROWS][LETTERS + 4];
        char *end = text + sprintf(text, "n%cname\n", separator);
        for (int row = 0; row < ROWS; row++) {
            end += sprintf(end, "%d%c", row, separator);
            end = stpcpy(write_random_cell(end, cells[row], &random, separator), "\r\n");
        }
        ck_assert_msg(read_text(text), "%s", error.message);
        bool same = sheet.count == ROWS;
        for (size_t row = 0; same && row < ROWS; row++)
            same = strcmp(cell(row, "name"), cells[row]) == 0;
        ck_assert_msg(same, "%s", text);
    }
}
END_TEST

START_TEST(every_allocation_may_fail) {
    for (budget.fail_at = 1; !read_text("title\nn,a\n1,\"x\ny\"\n2,z\n"); budget.fail_at++) {
        ck_assert_int_eq(budget.stop, SK_MEMORY_LIMIT);
        ck_assert_int_eq(error.kind, ERROR_NONE);
    }
    ck_assert_uint_gt(budget.fail_at, budget.allocations);
    budget.fail_at = 0;
}
END_TEST

SUITE(sheet) {
    tcase_add_checked_fixture(tests, NULL, release);
    tcase_add_test(tests, the_header_is_found_below_a_title);
    tcase_add_test(tests, faults_name_their_line);
    tcase_add_test(tests, numbers_as_spreadsheets_write_them);
    tcase_add_test(tests, random_cells_come_back_as_they_were);
    tcase_add_test(tests, every_allocation_may_fail);
}
