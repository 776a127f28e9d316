# shellcheck shell=bash

# build NAME: from examples/NAME.c, or else from standard input.
build() {
    local source=$ROOT/examples/$1.c
    [[ -f $source ]] || source=-
    "${CC:-cc}" -shared -fPIC -I"$ROOT/include" -o "$1.so" -x c "$source"
}

# build_heuristic BOARD NAME BODY
build_heuristic() {
    build guest <<END
#include <searchkit.h>
#include <stdlib.h>
static sk_cost h(const void *tables, const sk_problem *problem, const void *state) { $3 }
static const sk_heuristic mine = {.name = "$2", .help = "", .estimate = h};
static const sk_board board = {.name = "$1", .heuristics = (const sk_heuristic *[]){&mine, NULL}};
SK_PLUGIN(&board);
END
}

test_a_heuristic_for_a_built_in_board() {
    build queens_heuristic
    refuses 'H5' nqueens --h apart
    run --plugin queens_heuristic.so nqueens --n 10 --h apart --format json
    holds '.heuristic == "apart" and (.solution | length) == 10'
    run --plugin=./queens_heuristic.so list
    says 'half a board apart'
    run sweep nqueens --n 6 --algo bestfirst --h all --plugin queens_heuristic.so --format json
    holds '.heuristic == "apart" and .status == "solved"'
}

test_a_heuristic_sees_the_goal() {
    build_heuristic maze across 'int32_t a[2], b[2];
        problem->numbers(problem->data, state, a);
        problem->numbers(problem->data, problem->goal, b);
        return (abs(a[0] - b[0]) + abs(a[1] - b[1])) * problem->scale;'
    run maze --no-tunnel --from 1,1 --to 26,29 --h manhattan --format json
    local expanded
    expanded=$(field expanded)
    run --plugin guest.so maze --no-tunnel --from 1,1 --to 26,29 --h across --format json
    holds ".expanded == $expanded"
}

test_a_problem_gets_every_algorithm_and_tool() {
    build jugs
    for algo in bfs ucs astar iddfs idastar; do
        run --plugin jugs.so jugs --algo $algo --format json
        holds '.cost == 6 and .solution[-1] == "3+4" and .want == 4'
    done
    exits 1 --plugin jugs.so jugs --small 2 --large 4 --want 3
    refuses '--small' --plugin jugs.so jugs --small 0
    run --plugin jugs.so jugs --trace
    says '0+5'
    run --plugin jugs.so audit jugs --format json
    holds '.admissible and .consistent'
    run --plugin jugs.so sweep jugs --want 1..4 --algo bfs,dfs --out jugs.csv
    run plot jugs.csv --out report
    test -s report/generated.svg
}

test_a_game() {
    build tictactoe
    run --plugin tictactoe.so tictactoe --algo minimax --format json
    holds '.winner == "draw" and .nodes == 549946'
    run --plugin tictactoe.so tictactoe --format json
    holds '.winner == "draw" and .nodes < 20000'
    run --plugin tictactoe.so tictactoe --perft 3 --format json
    holds '.nodes == 9 * 8 * 7'
}

test_plug_ins_that_cannot_be_used() {
    refuses 'plug-in missing.so: cannot load it' --plugin missing.so list
    refuses 'needs a file' list --plugin
    echo 'int nothing;' | build empty
    refuses 'no entry point' --plugin empty.so list
    printf '#include <searchkit.h>\nconst sk_plugin sk_plugin_entry = {99, NULL};\n' | build future
    refuses 'interface version 99' --plugin future.so list
    build_heuristic chess mine 'return 0;'
    refuses "'chess' is not one of the problems" --plugin guest.so list
    build_heuristic nqueens h1 'return 0;'
    refuses 'already has a heuristic named h1' --plugin guest.so list
    build jugs
    refuses 'already a command named jugs' --plugin jugs.so --plugin jugs.so list
}

test_a_negative_estimate_is_an_error() {
    build_heuristic nqueens below 'return -1;'
    for algo in bestfirst astar idastar; do
        refuses 'negative' --plugin guest.so nqueens --algo $algo --h below
    done
}

test_the_manual_page_and_the_completion_follow_the_tables() {
    run manual
    says '\-\-successors'
    says '\-\-resume'
    run completion
    # shellcheck source=/dev/null
    . ./out
    offers() {
        trap - ERR # compgen fails where it has nothing to offer
        COMP_WORDS=(search "$@")
        COMP_CWORD=$#
        _search
        echo "${COMPREPLY[*]}"
    }
    equal "$(offers nq)" nqueens
    equal "$(offers nqueens --succ)" --successors
    equal "$(offers sweep nqueens --h H4)" 'H4 H4-pairs'
    equal "$(offers sweep ma)" maze
    equal "$(offers maze --map '')" ''
}
