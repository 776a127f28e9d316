/* What the programs that `search grid` is compared with have in common: they read a Moving AI map
 * and scenario, answer each query, and count the wrong lengths. For C and for C++. */
#ifndef BENCH_GRID_FILES_H
#define BENCH_GRID_FILES_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define ROOT_2 1.4142135623730951

typedef struct Query {
    int from_x, from_y, to_x, to_y;
} Query;

static const int step_x[8] = {1, -1, 0, 0, 1, 1, -1, -1}, step_y[8] = {0, 0, 1, -1, 1, -1, 1, -1};
static int width, height;
static bool *open_cells;

static inline bool is_open(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && open_cells[y * width + x];
}

static inline bool may_step(int x, int y, int heading) {
    int next_x = x + step_x[heading], next_y = y + step_y[heading];
    return is_open(next_x, next_y) && (heading < 4 || (is_open(next_x, y) && is_open(x, next_y)));
}

static inline double octile(int dx, int dy) {
    dx = abs(dx);
    dy = abs(dy);
    return dx < dy ? dx * ROOT_2 + (dy - dx) : dy * ROOT_2 + (dx - dy);
}

static inline void require(bool holds) {
    if (!holds) {
        fputs("the arguments are a Moving AI map and its scenario file\n", stderr);
        exit(2);
    }
}

/* NOLINTBEGIN(cert-err34-c): the files are the public benchmarks */
static inline void read_map(const char *path) {
    FILE *file = fopen(path, "r");
    require(file && fscanf(file, "type %*s height %d width %d map", &height, &width) == 2);
    open_cells = (bool *)calloc((size_t)width * height, sizeof(bool));
    for (int cell = 0; cell < width * height; cell++) {
        char letter;
        require(fscanf(file, " %c", &letter) == 1);
        open_cells[cell] = letter == '.' || letter == 'G' || letter == 'S';
    }
    fclose(file);
}

/* Returns the exit code. */
static inline int run_scenario(const char *path, double (*find_length)(Query query)) {
    FILE *file = fopen(path, "r");
    require(file && fscanf(file, "version %*s") == 0);
    int count = 0, wrong = 0;
    Query query;
    for (double length; fscanf(file, "%*d %*s %*d %*d %d %d %d %d %lf", &query.from_x,
                               &query.from_y, &query.to_x, &query.to_y, &length) == 5;
         count++)
        wrong += fabs(find_length(query) - length) > 0.01;
    fclose(file);
    printf("%d queries: %d correct, %d wrong\n", count, count - wrong, wrong);
    return wrong > 0;
}
/* NOLINTEND(cert-err34-c) */

#endif
