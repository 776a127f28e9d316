/* Baseline: breadth-first n-queens specialised by hand, with two layers in memory.
 * usage: queens_bfs N      prints: generated checked seconds */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_QUEENS = 16, FIRST_ROOM = 64 };

typedef struct State {
    uint64_t rows;
    uint16_t taken, rising, falling;
} State;

static State *resize(State *layer, size_t room) {
    layer = realloc(layer, room * sizeof *layer);
    if (!layer)
        exit(3);
    return layer;
}

int main(int argc, char **argv) {
    long n = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (n < 4 || n > MOST_QUEENS) {
        fputs("usage: queens_bfs N (4..16)\n", stderr);
        return 2;
    }
    uint64_t generated = 1, checked = 0;
    size_t size = 1, room[2] = {FIRST_ROOM, FIRST_ROOM};
    State *layer[2] = {resize(NULL, FIRST_ROOM), resize(NULL, FIRST_ROOM)};
    layer[0][0] = (State){0};
    unsigned all_rows = (1u << n) - 1;
    clock_t start = clock();
    for (int depth = 0; depth < n; depth++) {
        int to = ~depth & 1;
        size_t used = 0;
        for (size_t i = 0; i < size; i++) {
            State s = layer[depth & 1][i];
            if (used + MOST_QUEENS > room[to])
                layer[to] = resize(layer[to], room[to] *= 2);
            for (unsigned open = ~(s.taken | s.rising | s.falling) & all_rows; open;
                 open &= open - 1) {
                unsigned bit = open & -open;
                layer[to][used++] = (State){s.rows << 4 | __builtin_ctz(bit), s.taken | bit,
                                            (s.rising | bit) << 1, (s.falling | bit) >> 1};
            }
        }
        checked += size;
        generated += size = used;
    }
    printf("%" PRIu64 " %" PRIu64 " %.4f\n", generated, checked + 1,
           (double)(clock() - start) / CLOCKS_PER_SEC);
    int solved = size && layer[n & 1][0].rows;
    free(layer[0]);
    free(layer[1]);
    return !solved;
}
