/* A* from the Boost Graph Library, on its most compact graph. */
#include "grid_files.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <memory>

struct Step {
    double cost;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, int, int>;

static std::unique_ptr<Graph> graph;
static std::vector<int> vertex_at, xs, ys, parents;
static std::vector<double> distances, ranks;
static std::vector<boost::default_color_type> colours;

/* An exception is the library's way to end a search. */
struct Arrival {};
class Visitor : public boost::default_astar_visitor {
    int goal;

  public:
    explicit Visitor(int vertex) : goal(vertex) {
    }
    void examine_vertex(int vertex, const Graph &) const {
        if (vertex == goal)
            throw Arrival();
    }
};

static double find_length(Query query) {
    int goal = vertex_at[query.to_y * width + query.to_x];
    auto estimate = [&](int at) { return octile(xs[at] - query.to_x, ys[at] - query.to_y); };
    try {
        boost::astar_search(*graph, vertex_at[query.from_y * width + query.from_x], estimate,
                            boost::weight_map(get(&Step::cost, *graph))
                                .predecessor_map(parents.data())
                                .distance_map(distances.data())
                                .rank_map(ranks.data())
                                .color_map(colours.data())
                                .visitor(Visitor(goal)));
    } catch (Arrival) {
        return distances[goal];
    }
    return 0;
}

int main(int argc, char **argv) {
    require(argc == 3);
    read_map(argv[1]);
    for (int cell = 0; cell < width * height; cell++) {
        vertex_at.push_back(static_cast<int>(xs.size()));
        if (open_cells[cell]) {
            xs.push_back(cell % width);
            ys.push_back(cell / width);
        }
    }
    int count = static_cast<int>(xs.size());
    std::vector<std::pair<int, int>> edges;
    std::vector<Step> steps;
    for (int at = 0; at < count; at++)
        for (int heading = 0; heading < 8; heading++)
            if (may_step(xs[at], ys[at], heading)) {
                int next = (ys[at] + step_y[heading]) * width + xs[at] + step_x[heading];
                edges.emplace_back(at, vertex_at[next]);
                steps.push_back({heading < 4 ? 1 : ROOT_2});
            }
    graph = std::make_unique<Graph>(boost::edges_are_sorted, edges.begin(), edges.end(),
                                    steps.begin(), count);
    parents.resize(count);
    distances.resize(count);
    ranks.resize(count);
    colours.resize(count);
    return run_scenario(argv[2], find_length);
}
