/* A level for the tests of Pac-Man, with a game on it. */
#ifndef TESTS_PACMAN_STAGE_H
#define TESTS_PACMAN_STAGE_H

#include "boards/pacman/ghosts.h"
#include "tests/suite.h"

typedef struct Stage {
    Budget budget;
    Maze maze;
    Level level;
    Game game;
    uint64_t food[8];
} Stage;

static inline void stage_open(Stage *stage, const char *text, Rules rules) {
    Error error = {0};
    *stage = (Stage){0};
    ck_assert(maze_read_text(&stage->maze, text, &stage->budget, &error));
    ck_assert(level_build(&stage->level, &stage->maze, rules, "stage", &stage->budget, &error));
    pacman_begin(&stage->level, &stage->game, stage->food, stage->level.start);
}

static inline void stage_play(Stage *stage, Move move, Random *chance) {
    Move ways[MAX_GHOSTS];
    ghosts_choose(&stage->level, &stage->game, chance, ways);
    pacman_play(&stage->level, &stage->game, stage->food, move, ways);
}

static inline Spot stage_spot(const Stage *stage, int x, int y) {
    Spot spot = 0;
    while (level_cell(&stage->level, spot) != maze_cell(&stage->maze, x, y))
        spot++;
    return spot;
}

#endif
