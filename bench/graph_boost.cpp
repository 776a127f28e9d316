// The baseline: Boost Graph's Dijkstra on a DIMACS graph, stopped at the goal. It prints the cost
// and the seconds of the search alone, first on adjacency_list, then on Boost's fastest graph type.
//     graph_boost FILE FROM TO
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

struct Road {
    uint32_t cost;
};

struct Arrived {};

class StopAt : public boost::default_dijkstra_visitor {
    size_t goal;

  public:
    explicit StopAt(size_t node) : goal(node) {
    }
    template <class Graph> void examine_vertex(size_t node, const Graph &) const {
        if (node == goal)
            throw Arrived();
    }
};

template <class Graph> static void search(const Graph &graph, uint32_t from, uint32_t to) {
    auto started = std::chrono::steady_clock::now();
    std::vector<int64_t> costs(num_vertices(graph));
    std::vector<typename Graph::vertex_descriptor> parents(num_vertices(graph));
    auto index = get(boost::vertex_index, graph);
    try {
        boost::dijkstra_shortest_paths(
            graph, from,
            boost::weight_map(get(&Road::cost, graph))
                .distance_map(boost::make_iterator_property_map(costs.begin(), index))
                .predecessor_map(boost::make_iterator_property_map(parents.begin(), index))
                .visitor(StopAt(to)));
    } catch (Arrived) {
    }
    std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - started;
    std::printf("%lld %.6f ", static_cast<long long>(costs[to]), seconds.count());
}

int main(int argc, char **argv) try {
    std::ifstream file(argc == 4 ? argv[1] : "");
    std::string word;
    uint32_t nodes, count, from, to, cost;
    if (!(file >> word >> word >> nodes >> count))
        return 2;
    std::vector<std::pair<uint32_t, uint32_t>> arcs;
    std::vector<Road> roads;
    while (file >> word >> from >> to >> cost) {
        arcs.emplace_back(from - 1, to - 1);
        roads.push_back({cost});
    }
    from = std::stoul(argv[2]) - 1;
    to = std::stoul(argv[3]) - 1;

    using List =
        boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Road>;
    using Rows = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Road,
                                                    boost::no_property, uint32_t, uint32_t>;
    search(List(arcs.begin(), arcs.end(), roads.begin(), nodes), from, to);
    search(
        Rows(boost::edges_are_unsorted_multi_pass, arcs.begin(), arcs.end(), roads.begin(), nodes),
        from, to);
    std::puts("");
} catch (...) {
    return 2;
}
