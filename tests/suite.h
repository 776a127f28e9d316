/* A file of tests names its suite and lists its tests in one place, and the runner finds it:
 *
 *     SUITE(maze) {
 *         tcase_add_test(tests, reads_the_classic_maze);
 *         tcase_add_test(tests, agrees_with_brute_force);
 *     }
 */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>

void suite_register(const char *name, void (*fill)(TCase *tests));

#define SUITE(name)                                                                                \
    static void fill_suite(TCase *tests);                                                          \
    __attribute__((constructor)) static void register_suite(void) {                                \
        suite_register(#name, fill_suite);                                                         \
    }                                                                                              \
    static void fill_suite(TCase *tests)

#endif
