#include "cmd/graph_input.h"

#include "boards/graph/read.h"

bool graph_read_file(Job *job, const char *option, Graph *graph) {
    const char *path = option_text(&job->options, option);
    if (!graph_load(graph, path, option_flag(&job->options, "undirected"), &job->budget,
                    &job->error))
        return false;
    if (*graph->ignored)
        job_warn(job, "%s: only names and costs are read, not '%s'", path, graph->ignored);
    if (graph->rounded_to)
        job_warn(job, "%s: costs are rounded up to %d decimals", path, graph->rounded_to);
    return !option_is(&job->options, "order", "name") || graph_sort_arcs(graph, &job->budget);
}

bool graph_read_node(Job *job, const Graph *graph, const char *option, const char *name,
                     uint32_t *node) {
    if ((*node = graph_find(graph, name)) != NO_ID)
        return true;
    uint32_t nearest = graph_nearest(graph, name, &job->budget);
    if (nearest == NO_ID)
        return refuse(&job->error, "--%s: the graph has no node '%s'; its nodes are 1 to %u",
                      option, name, graph->node_count);
    return refuse(&job->error, "--%s: the graph has no node '%s'; did you mean '%s'?", option, name,
                  graph_name(graph, nearest, NULL));
}
