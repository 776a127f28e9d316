/* A* from libtcod. Its own maps let diagonals pass walls, so a callback gives it the rules. */
#include "grid_files.h"

#include <libtcod/path.h>

static TCOD_path_t path;

static float step_cost(int x, int y, int next_x, int next_y, void *unused) {
    return is_open(next_x, next_y) && is_open(next_x, y) && is_open(x, next_y) ? 1 : 0;
}

static double find_length(Query query) {
    if (!TCOD_path_compute(path, query.from_x, query.from_y, query.to_x, query.to_y))
        return 0;
    double length = 0;
    for (int x = query.from_x, y = query.from_y, next_x, next_y;
         TCOD_path_walk(path, &next_x, &next_y, false); x = next_x, y = next_y)
        length += octile(next_x - x, next_y - y);
    return length;
}

int main(int argc, char **argv) {
    require(argc == 3);
    read_map(argv[1]);
    path = TCOD_path_new_using_function(width, height, step_cost, NULL, (float)ROOT_2);
    return run_scenario(argv[2], find_length);
}
