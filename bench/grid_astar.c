/* The baseline for grids: textbook A* with the octile estimate. A binary heap with decrease-key,
 * doubles, ties towards the larger g, and a stamp in place of clearing. */
#include "grid_files.h"

enum { CLOSED = -1 };

typedef struct Node {
    double g, f;
    int parent, place; /* in the heap */
    unsigned stamp;
} Node;

static Node *nodes;
static int *heap, heap_size, *path;
static unsigned stamp;

static bool before(int a, int b) {
    return nodes[a].f < nodes[b].f || (nodes[a].f == nodes[b].f && nodes[a].g > nodes[b].g);
}

static void put(int cell, int place) {
    heap[place] = cell;
    nodes[cell].place = place;
}

static void lift(int cell, int place) {
    for (; place && before(cell, heap[(place - 1) / 2]); place = (place - 1) / 2)
        put(heap[(place - 1) / 2], place);
    put(cell, place);
}

static int pop(void) {
    int least = heap[0], last = heap[--heap_size], place = 0;
    for (int child; (child = 2 * place + 1) < heap_size; place = child) {
        if (child + 1 < heap_size && before(heap[child + 1], heap[child]))
            child++;
        if (!before(heap[child], last))
            break;
        put(heap[child], place);
    }
    put(last, place);
    nodes[least].place = CLOSED;
    return least;
}

static double find_length(Query query) {
    int start = query.from_y * width + query.from_x, goal = query.to_y * width + query.to_x;
    nodes[start] =
        (Node){0, octile(query.from_x - query.to_x, query.from_y - query.to_y), -1, 0, ++stamp};
    heap[0] = start;
    for (heap_size = 1; heap_size;) {
        int cell = pop(), x = cell % width, y = cell / width;
        if (cell == goal) {
            for (int length = 0; cell >= 0; cell = nodes[cell].parent)
                path[length++] = cell;
            return nodes[goal].g;
        }
        for (int heading = 0; heading < 8; heading++) {
            if (!may_step(x, y, heading))
                continue;
            int next_x = x + step_x[heading], next_y = y + step_y[heading];
            int next = next_y * width + next_x;
            Node *node = &nodes[next];
            double g = nodes[cell].g + (heading < 4 ? 1 : ROOT_2);
            bool is_new = node->stamp != stamp;
            if (!is_new && (node->place == CLOSED || g >= node->g))
                continue;
            int place = is_new ? heap_size++ : node->place;
            *node =
                (Node){g, g + octile(next_x - query.to_x, next_y - query.to_y), cell, place, stamp};
            lift(next, place);
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    require(argc == 3);
    read_map(argv[1]);
    size_t cells = (size_t)width * height;
    nodes = calloc(cells, sizeof *nodes);
    heap = calloc(cells, sizeof *heap);
    path = calloc(cells, sizeof *path);
    return run_scenario(argv[2], find_length);
}
