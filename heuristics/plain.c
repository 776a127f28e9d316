#include "heuristics/plain.h"

sk_cost estimate_zero(const void *tables, const sk_problem *problem, const void *state) {
    return 0;
}

sk_value evaluate_zero(const sk_game *game, const void *state) {
    return 0;
}

unsigned both_promises(const void *tables, const sk_problem *problem) {
    return SK_ADMISSIBLE | SK_CONSISTENT;
}
