#include "views/maze.h"

#include "views/colour.h"

#include <string.h>

char *maze_canvas(const Maze *maze, Budget *budget) {
    if (maze->width > MAZE_MAX_DRAWN_SIDE || maze->height > MAZE_MAX_DRAWN_SIDE)
        return NULL;
    return budget_copy_text(budget, maze->cells, maze_size(maze));
}

void mark_route(char *canvas, const Route *route, const Path *path) {
    const uint32_t *states = (const void *)path->states;
    for (size_t step = 0; step < path->length; step++) {
        uint32_t cell = route_cell(route, states[step]), end = route_cell(route, states[step + 1]);
        Direction heading = (Direction)path->moves[step].id;
        do {
            cell = route->graph ? corridor_step(route->graph, cell, &heading) : end;
            canvas[cell] = MARK_ROUTE;
        } while (cell != end);
    }
    canvas[route_cell(route, states[path->length])] = MARK_END;
    canvas[route_cell(route, states[0])] = MARK_START;
}

static bool is_marked(char letter) {
    return letter == MARK_ROUTE || letter == MARK_START || letter == MARK_END;
}

static void draw_cell(FILE *out, char letter, uint32_t vertex, int width, bool colour) {
    char text[16];
    bool solid = letter == MAZE_WALL || letter == MAZE_DOOR;
    if (vertex != NO_VERTEX) {
        snprintf(text, sizeof text, "%*u", width, vertex);
    } else {
        memset(text, solid ? letter : ' ', (size_t)width);
        text[width - 1] = letter;
        text[width] = '\0';
    }
    const char *code = is_marked(letter) ? COLOUR_ANSWER : solid ? COLOUR_WALL : COLOUR_LABEL;
    put_coloured(out, colour && (solid || is_marked(letter) || vertex != NO_VERTEX), code, text);
}

void draw_maze(FILE *out, const Maze *maze, const char *canvas, const Junctions *labels,
               bool colour) {
    /* One more than the digits, so that neighbouring numbers stay apart. */
    int width = labels ? snprintf(NULL, 0, "%u", labels->count ? labels->count - 1 : 0) + 1 : 1;
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        draw_cell(out, canvas[cell], labels ? labels->vertex_at[cell] : NO_VERTEX, width, colour);
        if (maze_x(maze, cell) == maze->width - 1)
            putc('\n', out);
    }
    putc('\n', out);
}
