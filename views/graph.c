#include "views/graph.h"

#include "views/cost.h"
#include "views/dot.h"

#include <math.h>

enum { SEGMENTS_PER_PATH = 1000 };

static void put_node(FILE *out, const Trip *trip, uint32_t node, bool on_path) {
    const Graph *graph = &trip->graph;
    Digits digits;
    char number[NUMBER_BYTES];
    fprintf(out, "  n%u [label=\"", node);
    put_dot(out, graph_name(graph, node, &digits));
    if (graph->estimates)
        fprintf(out, "\\nh = %s", format_cost(number, graph->estimates[node], graph->scale));
    putc('"', out);
    if (trip->goal_count && node == trip->from)
        fputs(", style=filled, fillcolor=\"" SVG_EXPANDED "\"", out);
    if (trip->goal_count && trip->goal_bits[node / 64] >> node % 64 & 1)
        fputs(", peripheries=2", out);
    fputs(on_path ? ", " DOT_SOLUTION "];\n" : "];\n", out);
}

/* Marks the path's nodes, and its edges by the one arc that is drawn for each. */
static void mark_path(const Graph *graph, const Path *path, bool *nodes, bool *arcs) {
    const uint32_t *states = (const void *)path->states;
    nodes[states[0]] = true;
    for (size_t i = 0; i < path->length; i++) {
        uint32_t from = states[i], to = states[i + 1], arc = (uint32_t)path->moves[i].id;
        if (!graph_arc_is_edge(graph, from, arc))
            for (arc = graph->first[to];
                 graph->arcs[arc].to != from || graph_cost(graph, arc) != path->moves[i].cost;)
                arc++;
        nodes[to] = arcs[arc] = true;
    }
}

void print_graph_dot(FILE *out, const Trip *trip, const Path *path, Budget *budget) {
    const Graph *graph = &trip->graph;
    bool *nodes = budget_take(budget, (size_t)graph->node_count + graph->first[graph->node_count],
                              sizeof *nodes);
    if (!nodes) {
        budget->cut = SK_MEMORY_LIMIT;
        return;
    }
    bool *arcs = nodes + graph->node_count;
    if (path)
        mark_path(graph, path, nodes, arcs);
    fprintf(out, "%s {\n  rankdir=LR;\n", graph->undirected ? "graph" : "digraph");
    for (uint32_t node = 0; node < graph->node_count && budget_may_write(budget); node++)
        put_node(out, trip, node, nodes[node]);
    for (uint32_t from = 0; from < graph->node_count && budget_may_write(budget); from++)
        for (uint32_t arc = graph->first[from];
             arc < graph->first[from + 1] && budget_may_write(budget); arc++) {
            char cost[NUMBER_BYTES];
            if (graph_arc_is_edge(graph, from, arc))
                fprintf(out, "  n%u %s n%u [label=\"%s\"%s];\n", from,
                        graph->undirected ? "--" : "->", graph->arcs[arc].to,
                        format_cost(cost, graph_cost(graph, arc), graph->scale),
                        arcs[arc] ? ", " DOT_SOLUTION : "");
        }
    fputs("}\n", out);
    budget_give(budget, nodes);
}

/* Draws many short strokes as few elements, each small enough for any XML reader. */
typedef struct Pen {
    FILE *out;
    const Graph *graph;
    int64_t left, top;
    double pixel;
    const char *colour;
    double width;
    size_t segments;
    Budget *budget;
} Pen;

static void pen_lift(Pen *pen) {
    if (pen->segments)
        fputs("\"/>\n", pen->out);
    pen->segments = 0;
}

static void pen_choose(Pen *pen, const char *colour, double pixels) {
    pen_lift(pen);
    pen->colour = colour;
    pen->width = pixels * pen->pixel;
}

/* From a node to itself it is a dot. North is up. */
static void pen_stroke(Pen *pen, uint32_t from, uint32_t to) {
    if (!budget_may_write(pen->budget))
        return;
    Point a = pen->graph->points[from], b = pen->graph->points[to];
    if (!pen->segments++)
        fprintf(pen->out,
                "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%.6g\" stroke-linecap=\"round\" "
                "d=\"",
                pen->colour, pen->width);
    fprintf(pen->out, "M%lld %lldl%lld %lld", (long long)(a.x - pen->left),
            (long long)(pen->top - a.y), (long long)b.x - a.x, (long long)a.y - b.y);
    if (pen->segments == SEGMENTS_PER_PATH)
        pen_lift(pen);
}

static Pen begin_map(FILE *out, const char *title, const Graph *graph) {
    Point low = graph->points[0], high = low;
    for (const Point *point = graph->points; point < graph->points + graph->node_count; point++) {
        low = (Point){point->x < low.x ? point->x : low.x, point->y < low.y ? point->y : low.y};
        high =
            (Point){point->x > high.x ? point->x : high.x, point->y > high.y ? point->y : high.y};
    }
    double pixel =
        svg_begin(out, title, fmax((double)high.x - low.x, 1), fmax((double)high.y - low.y, 1));
    return (Pen){out, graph, low.x, high.y, .pixel = pixel};
}

void print_graph_svg(FILE *out, const char *title, const Trip *trip, const Explored *explored,
                     const Path *path, Budget *budget) {
    const Graph *graph = &trip->graph;
    double dot = fmin(10, fmax(1.5, 400 / sqrt(graph->node_count)));
    Pen pen = begin_map(out, title, graph);
    pen.budget = budget;
    pen_choose(&pen, SVG_WALL, dot / 10);
    for (uint32_t from = 0; from < graph->node_count && !budget->cut; from++)
        for (uint32_t arc = graph->first[from]; arc < graph->first[from + 1]; arc++)
            if (graph_arc_is_edge(graph, from, arc))
                pen_stroke(&pen, from, graph->arcs[arc].to);

    const uint32_t *nodes = (const void *)explored->states;
    for (int expanded = 0; expanded <= 1; expanded++) {
        pen_choose(&pen, expanded ? SVG_EXPANDED : SVG_FRONTIER, dot);
        for (size_t i = 0; i < explored->count && !budget->cut; i++)
            if (explored->expanded[i] == expanded)
                pen_stroke(&pen, nodes[i], nodes[i]);
    }
    pen_choose(&pen, SVG_SOLUTION, 3);
    nodes = path ? (const void *)path->states : NULL;
    for (size_t i = 0; path && i < path->length; i++)
        pen_stroke(&pen, nodes[i], nodes[i + 1]);
    pen_choose(&pen, SVG_GOAL, 12);
    for (size_t i = 0; i < trip->goal_count; i++)
        pen_stroke(&pen, trip->goals[i], trip->goals[i]);
    pen_choose(&pen, SVG_START, 12);
    pen_stroke(&pen, trip->from, trip->from);
    pen_lift(&pen);
    svg_end(out);
}
