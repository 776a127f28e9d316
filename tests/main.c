#include "tests/suite.h"

#include <stdlib.h>

/* Only a hang should ever reach it, however slow the machine. */
enum { TIMEOUT_SECONDS = 300 };

static SRunner *runner;

void suite_register(const char *name, void (*fill)(TCase *tests)) {
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    fill(tests);
    suite_add_tcase(suite, tests);
    if (runner)
        srunner_add_suite(runner, suite);
    else
        runner = srunner_create(suite);
}

int main(void) {
    srunner_run_all(runner, CK_NORMAL);
    int ran = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return ran && !failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
