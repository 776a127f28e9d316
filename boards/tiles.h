/* The sliding-tile puzzle. It meets the solvers only through the public seam, as a plug-in does.
 * Cells count from 0 in reading order, and tile 0 is the blank. */
#ifndef BOARDS_TILES_H
#define BOARDS_TILES_H

#include "searchkit.h"

enum { TILES_MAX_SIDE = 4, TILES_MAX = 16 };

/* The blank's moves, in the order of successors. */
#define TILES_DIRECTIONS "lrud"

/* Four bits for each cell: the tile on it. Cell 0 has the lowest. */
typedef uint64_t TileBoard;

typedef struct Tiles {
    int side, count;
    TileBoard goal;
    struct BlankMoves {
        size_t count;
        struct Slide {
            TileBoard cells;   /* a 1 in each of the two cells that change */
            int to, direction; /* of the blank; the direction is the move's id */
        } slides[4];
    } blank_moves[TILES_MAX];
} Tiles;

void tiles_set_up(Tiles *tiles, int side, TileBoard goal);
/* The problem points to `tiles` and `start`. */
sk_problem tiles_pose(const Tiles *tiles, const TileBoard *start);

/* A random walk from the goal that never steps straight back. */
TileBoard tiles_scramble(const Tiles *tiles, int64_t moves, uint64_t seed);

/* Half of all arrangements cannot reach the goal. */
bool tiles_solvable(const Tiles *tiles, TileBoard start);

static inline int tile_on(TileBoard board, int cell) {
    return (int)(board >> 4 * cell & 15);
}

/* The lowest cell with this tile: subtracting 1 from each cell borrows first where they agree. */
static inline int tile_cell(TileBoard board, int tile) {
    const uint64_t ones = 0x1111111111111111, difference = board ^ (uint64_t)tile * ones;
    return __builtin_ctzll((difference - ones) & ~difference & 8 * ones) / 4;
}

static inline int tiles_distance(const Tiles *tiles, int from, int to) {
    int across = from % tiles->side - to % tiles->side,
        down = from / tiles->side - to / tiles->side;
    return (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

static inline TileBoard tiles_slide(TileBoard board, const struct Slide *slide) {
    return board ^ (TileBoard)tile_on(board, slide->to) * slide->cells;
}

#endif
