/* Baseline: plain memoised minimax for fox and hounds, with the fox on a1 and to move.
 * usage: fox_memo SIZE (at most 10)      prints: winner plies */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST = 10, SQUARES_MAX = LARGEST * LARGEST / 2, HOUNDS_MAX = LARGEST / 2, NO_WIN = 999 };

static int size, squares, file_of[SQUARES_MAX], rank_of[SQUARES_MAX];
static uint64_t choose[SQUARES_MAX + 1][HOUNDS_MAX + 1];
static uint8_t *memo;

static int square_at(int file, int rank) {
    return rank * (size / 2) + file / 2;
}

static uint64_t number_of(uint64_t hounds) {
    uint64_t number = 0;
    for (int i = 1; hounds; hounds &= hounds - 1)
        number += choose[__builtin_ctzll(hounds)][i++];
    return number;
}

/* In plies, from the point of view of the side to move. */
typedef struct Best {
    int quickest_win, slowest_loss;
} Best;

static void consider(Best *best, int value, bool fox_moves) {
    int plies = (value - 1) >> 1;
    if (((value - 1) & 1) == fox_moves) {
        if (plies < best->quickest_win)
            best->quickest_win = plies;
    } else if (plies > best->slowest_loss) {
        best->slowest_loss = plies;
    }
}

/* 1 + 2 * plies, and 1 more if the fox wins. */
static int solve(int fox, uint64_t hounds, bool fox_moves) {
    if (rank_of[fox] == size - 1)
        return 2;
    uint8_t *known = &memo[(number_of(hounds) * squares + fox) * 2 + fox_moves];
    if (*known)
        return *known;
    Best best = {NO_WIN, -1};
    for (int up = -1; fox_moves && up < 2; up += 2)
        for (int right = -1; right < 2; right += 2) {
            int file = file_of[fox] + right, rank = rank_of[fox] + up;
            if (file >= 0 && rank >= 0 && file < size && rank < size &&
                !(hounds >> square_at(file, rank) & 1))
                consider(&best, solve(square_at(file, rank), hounds, false), true);
        }
    for (uint64_t left = fox_moves ? 0 : hounds; left; left &= left - 1)
        for (int from = __builtin_ctzll(left), right = -1; right < 2; right += 2) {
            int file = file_of[from] + right, rank = rank_of[from] - 1;
            if (file < 0 || rank < 0 || file >= size)
                continue;
            int to = square_at(file, rank);
            if (to != fox && !(hounds >> to & 1))
                consider(&best, solve(fox, hounds ^ 1ULL << from ^ 1ULL << to, true), false);
        }
    return *known = best.quickest_win < NO_WIN ? 1 + 2 * (best.quickest_win + 1) + fox_moves
                                               : 1 + 2 * (best.slowest_loss + 1) + !fox_moves;
}

int main(int argc, char **argv) {
    size = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (size < 4 || size > LARGEST || size % 2)
        return 2;
    squares = size * size / 2;
    for (int n = 0; n <= SQUARES_MAX; n++) {
        choose[n][0] = 1;
        for (int k = 1; n && k <= HOUNDS_MAX; k++)
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
    uint64_t hounds = 0;
    for (int rank = 0; rank < size; rank++)
        for (int file = rank & 1; file < size; file += 2) {
            file_of[square_at(file, rank)] = file;
            rank_of[square_at(file, rank)] = rank;
            hounds |= (uint64_t)(rank == size - 1) << square_at(file, rank);
        }
    memo = calloc(choose[squares][size / 2] * squares, 2);
    if (!memo)
        return 3;
    int value = solve(0, hounds, true) - 1;
    printf("%s %d\n", value & 1 ? "fox" : "hounds", value >> 1);
}
