# shellcheck shell=bash

write_maze() { printf '%s\n' "$@" >maze.lay; }

test_the_classic_maze_is_eaten_in_289_steps() {
    run maze --goal food --algo tour --format json
    holds '.cost == 289 and .lower_bound == 289 and (.solution | length) == 290'
}

test_berkeley_layouts() {
    needs_shared
    local name goal algo cost
    while read -r name goal algo cost; do
        run maze "$SHARED/data/layouts/$name.lay" --goal "$goal" --algo "$algo" --format json
        holds ".cost == $cost"
    done <<'END'
tinyCorners corners bfs 28
mediumCorners corners ucs 106
bigCorners corners astar 162
bigCorners corners tour 162
tinySearch food astar 27
mediumSearch food tour 152
bigSearch food tour 276
END
    run maze "$SHARED/data/layouts/trickySearch.lay" --goal food --format json
    holds '.cost == 60 and .heuristic == "mst" and .expanded < 700'
}

test_every_algorithm_eats() {
    write_maze '%%%%%%%' '%. P o%' '%%% %%%' '%%%.%%%' '%%%%%%%'
    local algo
    for algo in bfs ucs astar iddfs idastar tour; do
        run maze maze.lay --goal food --algo $algo --format json
        holds '.cost == 10 and .solution[0] == [3,1] and .to == null'
    done
    run maze maze.lay --goal food --from 1,1 --format json
    holds '.cost == 8'
    run maze maze.lay --goal food --trace
    says '3,1:111'
    refuses 'the corner 1,3 is in a wall' maze maze.lay --goal corners
    refuses 'needs --goal food' maze maze.lay --goal route --algo tour
}

test_nothing_to_eat_and_no_way_to_it() {
    local algo
    for algo in astar bfs tour; do
        write_maze '%%%%%' '%P% %' '%%%%%'
        run maze maze.lay --goal food --algo $algo --format json
        holds '.cost == 0'
        write_maze '%%%%%' '%P%.%' '%%%%%'
        exits 1 maze maze.lay --goal food --algo $algo
    done
}

test_a_tour_knows_the_tunnel() {
    write_maze '%%%%%%%' '.P   ..' '%%%%%%%'
    run maze maze.lay --algo tour --format json
    holds '.cost == 3 and .goal == "food"'
    run maze maze.lay --algo tour --no-tunnel --format json
    holds '.cost == 7'
}

test_at_a_limit_a_tour_gives_its_best_walk_and_a_bound() {
    exits 3 maze --goal food --algo tour --max-states 100 --format json
    holds '.status == "state-limit" and .lower_bound >= 243 and .lower_bound <= 289 and
        .cost >= 289 and (.solution | length) == .cost + 1'
    exits 3 maze --goal food --algo tour --max-memory 150K
    says 'none is shorter than'
}

test_the_estimates_keep_their_promises() {
    write_maze '%%% %%%' '%.   .%' '  %P%  ' '%. . .%' '%%% %%%'
    local heuristic
    for heuristic in mst euclid manhattan; do
        run audit maze maze.lay --goal food --h $heuristic --format json
        holds '.admissible and .consistent'
    done
}

test_exported_edges_load_as_a_graph() {
    run maze --from 26 --to 3 --format json
    local cost
    cost=$(field cost)
    run maze --export edges
    mv out all.txt
    run graph all.txt --undirected --from 26 --to 3 --format json
    holds ".cost == $cost"
    run maze --export edges --no-corners
    equal "$(awk '!/#/ { print $1; print $2 }' out | sort -u | wc -l)" 34
    equal "$(awk '{ sum += $3 } END { print sum }' out)" \
        "$(awk '{ sum += $3 } END { print sum }' all.txt)"
}

test_a_loop_is_exported_once() {
    write_maze '%%%%%%' '%    %' '% % %%' '%   %%' '%%%%%%'
    run maze maze.lay --export edges
    equal "$(tail -n +2 out | sort | tr '\n' /)" '0 0 8/0 1 1/'
    run maze maze.lay --export matrix
    equal "$(tr '\n' / <out)" '1 1/1 0/'
}

test_dot_and_the_matrix_picture() {
    run maze --export dot
    equal "$(dot -Tplain out | grep -c '^node')" 44
    run maze --export matrix --no-corners --svg matrix.svg
    equal "$(wc -l <out)" 34
    equal "$(grep -c 'width="1"' matrix.svg)" "$(tr -cd 1 <out | wc -c)"
}

test_pictures_of_routes_and_tours() {
    run maze --svg route.svg --labels
    grep -q '>43</text>' route.svg
    grep -q '^<path d=.* fill="#9ccbea"' route.svg
    exits 3 maze --algo tour --max-states 1 --svg tour.svg
    grep -q 'stroke="#d55e00"' tour.svg
}
