# shellcheck shell=bash
# The generic engine on n-queens, against a BFS that is specialised by hand.

baseline queens_bfs
for n in 14 15; do
    theirs=$(cpu_seconds "$WORK/queens_bfs" $n)
    ours=$(cpu_seconds "$SEARCH" nqueens --n $n --algo bfs --format json)
    report "BFS, n = $n: times the baseline's speed" "$(calculate "$theirs / $ours")" '1.3 or more'
    report "BFS, n = $n: peak bytes a generated state" \
        "$(calculate "$(field peak_bytes) / $(field generated)")" 'below 8'
    if ((n == 14)); then
        baseline_rate=$(calculate "$(field generated) / $theirs")
        our_rate=$(calculate "$(field generated) / $ours")
    fi
done
report 'BFS, n = 14: million states a second' "$(calculate "$our_rate / 1e6")"

for run in 'H1 18' 'H2 20'; do
    read -r heuristic n <<<"$run"
    ours=$(cpu_seconds "$SEARCH" nqueens --n "$n" --h "$heuristic" --format json)
    report "best-first, $heuristic, n = $n: share of the baseline's rate" \
        "$(calculate "$(field generated) / $ours / $baseline_rate")" '0.25 or more'
done

ours=$(RUNS=1 cpu_seconds "$SEARCH" nqueens --n 20 --h H1 --max-memory 2G --format json)
report "best-first, H1, n = 20: $(field status) in $ours s; peak GiB" \
    "$(calculate "$(field peak_bytes) / 2^30")" '2 or less'
ours=$(RUNS=1 cpu_seconds "$SEARCH" nqueens --n 20 --algo bfs --format json)
report "BFS, n = 20: status after $ours s" "$(field status)" memory-limit

theirs=$(RUNS=1 cpu_seconds python3 bench/queens_bfs.py 11)
read -r generated _ <"$WORK/out"
report 'BFS: times the rate of plain Python (which runs n = 11)' \
    "$(calculate "$our_rate * $theirs / $generated")"

repeat() { for _ in {1..500}; do "$@"; done; }
theirs=$(cpu_seconds repeat "$(type -P true)")
ours=$(cpu_seconds repeat "$SEARCH" maze --from 26 --to 3 --algo astar)
report 'start-up: the maze command over /bin/true' "$(calculate "$ours / $theirs")" 'about 1'
