/* The textbook counter of n-queens solutions: a recursive backtracker on three bit masks, which
 * uses the mirror symmetry of the first row only. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t all;

static uint64_t count(uint32_t columns, uint32_t left, uint32_t right) {
    if (columns == all)
        return 1;
    uint64_t solutions = 0;
    for (uint32_t safe = all & ~(columns | left | right); safe; safe &= safe - 1) {
        uint32_t queen = safe & -safe;
        solutions += count(columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return solutions;
}

int main(int argc, char **argv) {
    int n = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 8;
    uint64_t solutions = 0;
    all = (1U << n) - 1;
    for (int column = 0; column < (n + 1) / 2; column++) {
        uint32_t queen = 1U << column;
        solutions += count(queen, queen << 1, queen >> 1) * (2 * column + 1 == n ? 1 : 2);
    }
    printf("%" PRIu64 "\n", solutions);
}
