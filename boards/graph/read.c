#include "boards/graph/read.h"

#include "boards/graph/dimacs.h"
#include "boards/graph/edge_list.h"

#include <string.h>

/* "c a 1" is a comment of DIMACS or an edge from c, and only a later line tells which. */
typedef struct Held {
    char *lines; /* from the first on, each with its NUL */
    size_t bytes, room;
} Held;

/* False if no other line follows them. */
static bool hold_leading_comments(Held *held, Lines *lines) {
    while (lines_next(lines)) {
        if (lines->length && !dimacs_is_comment(lines->text))
            return true;
        if (!budget_reserve(lines->budget, &held->lines, &held->room,
                            held->bytes + lines->length + 1, 1) ||
            !held->lines)
            return false;
        memcpy(held->lines + held->bytes, lines->text, lines->length + 1);
        held->bytes += lines->length + 1;
    }
    return false;
}

static bool read_edge_list(Builder *builder, const Held *held, bool has_line) {
    Lines *lines = builder->lines;
    EdgeList list = {.builder = builder};
    size_t current = lines->number;
    lines->number = 0;
    for (size_t at = 0, length; at < held->bytes; at += length + 1) {
        length = strlen(held->lines + at);
        if ((++lines->number % 1024 == 0 && budget_spent(lines->budget)) ||
            (length && !edge_list_read(&list, held->lines + at)))
            return false;
    }
    lines->number = current;
    for (; has_line; has_line = lines_next_filled(lines))
        if (!edge_list_read(&list, lines->text))
            return false;
    return lines_ok(lines) && edge_list_finish(&list);
}

bool graph_read(Graph *graph, Lines *lines, bool undirected) {
    *graph = (Graph){.undirected = undirected};
    Builder builder = {.graph = graph, .lines = lines};
    Held held = {0};
    bool has_line = hold_leading_comments(&held, lines);
    bool read = has_line && dimacs_begins(lines->text) ? dimacs_read_arcs(&builder)
                                                       : read_edge_list(&builder, &held, has_line);
    budget_give(lines->budget, held.lines);
    return read && builder_finish(&builder);
}

bool graph_load(Graph *graph, const char *path, bool undirected, Budget *budget, Error *error) {
    Lines lines;
    bool read = lines_open(&lines, path, budget, error) && graph_read(graph, &lines, undirected);
    lines_close(&lines);
    return read;
}

bool graph_load_points(Graph *graph, const char *path, Budget *budget, Error *error) {
    Lines lines;
    bool read = lines_open(&lines, path, budget, error) && dimacs_read_points(graph, &lines);
    lines_close(&lines);
    return read;
}
