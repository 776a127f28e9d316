# shellcheck shell=bash
# The 15-puzzle: the rate of IDA* with Manhattan distance, and Korf's hundred instances.

baseline queens_bfs
theirs=$(cpu_seconds "$WORK/queens_bfs" 14)
read -r their_states _ <"$WORK/out"
ours=$(cpu_seconds "$SEARCH" tiles --h manhattan --max-states 100000000 --format json \
    --state '14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3')
report 'IDA*, Manhattan: million states a second' "$(calculate "$(field generated) / $ours / 1e6")"
report "IDA*, Manhattan: times the rate of the queens baseline" \
    "$(calculate "$(field generated) / $ours / $their_states * $theirs")" '1.7 or more'
report '  the same, not counting the step back' \
    "$(calculate "($(field generated) - $(field expanded)) / $ours / $their_states * $theirs")"

needs_shared
ours=$(RUNS=1 cpu_seconds "$SEARCH" tiles "$SHARED/data/tiles/korf100.txt" --format json)
right=$(jq .length "$WORK/out" | paste - "$SHARED/data/tiles/korf100-lengths.txt" | awk '$1 == $2' | wc -l)
report "korf100, $right at their published length: seconds" "$ours" 'under 30'
