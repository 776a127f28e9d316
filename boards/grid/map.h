/* A grid as its file gives it: a letter for each cell, and what each letter costs to enter. */
#ifndef BOARDS_GRID_MAP_H
#define BOARDS_GRID_MAP_H

#include "core/lines.h"

enum { GRID_MAX_SIDE = 8192, TERRAIN_MAX_COST = 100000 };

/* Terrain costs are counted in thousandths, or are one of these. */
enum { TERRAIN_PARTS = 1000, TERRAIN_WALL = -1, TERRAIN_UNKNOWN = -2 };

typedef struct Terrain {
    int32_t costs[256]; /* by letter */
} Terrain;

/* Makes every letter unknown. */
void terrain_clear(Terrain *terrain);
/* Takes "S=3,T=wall". */
bool terrain_parse(Terrain *terrain, const char *text, Error *error);

/* Where a plain map has its S, or its G. */
typedef struct MarkedEnd {
    int x, y;
    size_t line, second_line; /* 0 if there is none */
} MarkedEnd;

typedef struct GridMap {
    const char *name; /* of the file, for messages */
    bool is_moving_ai;
    int width, height;
    /* Cell x,y is at (y + 1) * stride + x + 1. The stride is a multiple of 8, and the border all
     * round is the letter 0: a wall. */
    uint32_t stride;
    uint8_t *letters;
    Terrain terrain;
    bool has_letter[256];
    MarkedEnd start, goal;
} GridMap;

/* The costs in `chosen` replace the format's own. False with `error` or the budget's `stop` set. */
bool grid_map_read(GridMap *map, const Terrain *chosen, Lines *lines);
bool grid_map_load(GridMap *map, const Terrain *chosen, const char *path, Budget *budget,
                   Error *error);

#endif
