/* Writes a road-like graph in the DIMACS format: `graph_roads SIDE`. Its SIDE * SIDE junctions lie
 * near the points of a grid, three in four neighbours are joined both ways, and a road costs up to
 * 30% more than its length. */
#include "../core/random.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SPACING = 1000, JITTER = 800 };

static double coordinate(long line, long node, int axis) {
    Random random = random_stream((uint64_t)axis, (uint64_t)node);
    return (double)(line * SPACING + random_below(&random, JITTER));
}

/* 0 where there is no road. The border is whole, so that its corners are connected. */
static long road_cost(long side, long a, long b) {
    long low = a < b ? a : b, high = a + b - low;
    Random random = random_stream((uint64_t)low + 2, (uint64_t)high);
    bool border = high < side || low % side == side - 1;
    if (random_below(&random, 4) == 0 && !border)
        return 0;
    double length = hypot(coordinate(a % side, a, 0) - coordinate(b % side, b, 0),
                          coordinate(a / side, a, 1) - coordinate(b / side, b, 1));
    return lround(length * (1 + 0.3 * random_fraction(&random)));
}

static long list_arcs(long side, bool print) {
    long count = 0;
    for (long node = 0; node < side * side; node++) {
        long x = node % side;
        long neighbours[] = {node - side, x ? node - 1 : -1, x < side - 1 ? node + 1 : -1,
                             node + side};
        for (int i = 0; i < 4; i++) {
            long other = neighbours[i];
            long cost = other >= 0 && other < side * side ? road_cost(side, node, other) : 0;
            count += cost > 0;
            if (cost && print)
                printf("a %ld %ld %ld\n", node + 1, other + 1, cost);
        }
    }
    return count;
}

int main(int argc, char **argv) {
    long side = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (side < 2) {
        fputs("usage: graph_roads SIDE\n", stderr);
        return 2;
    }
    printf("p sp %ld %ld\n", side * side, list_arcs(side, false));
    list_arcs(side, true);
    return 0;
}
