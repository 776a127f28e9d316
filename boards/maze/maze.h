/* A Pac-Man maze: its cells, and which of them are neighbours. */
#ifndef BOARDS_MAZE_MAZE_H
#define BOARDS_MAZE_MAZE_H

#include "core/lines.h"

enum { MAZE_MAX_SIDE = 8192 };
#define NO_CELL UINT32_MAX

/* The letters of a maze file. */
enum {
    MAZE_WALL = '%',
    MAZE_DOOR = '-',
    MAZE_EMPTY = ' ',
    MAZE_PELLET = '.',
    MAZE_POWER = 'o',
    MAZE_PACMAN = 'P',
    MAZE_GHOST = 'G'
};

/* The opposite of a direction is `direction ^ 1`. */
typedef enum { LEFT, RIGHT, UP, DOWN, DIRECTIONS } Direction;

static inline int step_x(Direction direction) {
    return (direction == RIGHT) - (direction == LEFT);
}

static inline int step_y(Direction direction) {
    return (direction == DOWN) - (direction == UP);
}

/* A cell is y * width + x. */
typedef struct Maze {
    int width, height;
    char *cells;
    uint32_t pacman; /* or NO_CELL */
    bool is_classic; /* it has the walls and the door of the classic maze */
} Maze;

/* These return false with `error` or the budget's `stop` set. */
bool maze_read(Maze *maze, Lines *lines);
/* Also takes these letters, as open cells and as often as they come. */
bool maze_read_with(Maze *maze, Lines *lines, const char *more_letters);
bool maze_read_text(Maze *maze, const char *text, Budget *budget, Error *error);
bool maze_load(Maze *maze, const char *path, Budget *budget, Error *error); /* NULL: the classic */

extern const char classic_maze_text[];

/* "udrl" and the like: each of the four letters once. */
bool directions_parse(const char *text, Direction order[DIRECTIONS]);

static inline uint32_t maze_size(const Maze *maze) {
    return (uint32_t)maze->width * (uint32_t)maze->height;
}

static inline uint32_t maze_cell(const Maze *maze, int x, int y) {
    return (uint32_t)(y * maze->width + x);
}

static inline int maze_x(const Maze *maze, uint32_t cell) {
    return (int)(cell % (uint32_t)maze->width);
}

static inline int maze_y(const Maze *maze, uint32_t cell) {
    return (int)(cell / (uint32_t)maze->width);
}

/* Open to routes: neither a wall nor the door. */
static inline bool maze_is_open(const Maze *maze, uint32_t cell) {
    return maze->cells[cell] != MAZE_WALL && maze->cells[cell] != MAZE_DOOR;
}

static inline bool maze_has_pellet(const Maze *maze, uint32_t cell) {
    return maze->cells[cell] == MAZE_PELLET || maze->cells[cell] == MAZE_POWER;
}

/* The next cell, whatever it holds, or NO_CELL past the edge. With `tunnels` the opposite edge
 * comes next, unless the maze is so narrow that it is a neighbour anyway. */
static inline uint32_t maze_beside(const Maze *maze, uint32_t cell, Direction direction,
                                   bool tunnels) {
    int x = maze_x(maze, cell), y = maze_y(maze, cell);
    int *along = direction < UP ? &x : &y, side = direction < UP ? maze->width : maze->height;
    *along += direction & 1 ? 1 : -1;
    if (*along < 0 || *along == side) {
        if (!tunnels || side < 3)
            return NO_CELL;
        *along = *along < 0 ? side - 1 : 0;
    }
    return maze_cell(maze, x, y);
}

/* The open cell one step away, or NO_CELL. */
static inline uint32_t maze_step(const Maze *maze, uint32_t cell, Direction direction,
                                 bool tunnels) {
    uint32_t next = maze_beside(maze, cell, direction, tunnels);
    return next != NO_CELL && maze_is_open(maze, next) ? next : NO_CELL;
}

#endif
