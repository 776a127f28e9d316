# shellcheck shell=bash
# The tournament of the thesis, and the pack against its best version.

MODE_1=1.0,1.1,1.2,1.3,1.4,1.5,1.6.1,1.6.2,1.7,1.8,1.9
MODE_2=2.0,2.1,2.2,2.3

seconds=$(RUNS=1 cpu_seconds "$SEARCH" sweep hunt --hunters "$MODE_1,$MODE_2" --prey all \
    --map a,b --games 200 --format json)
report "tournament, $(grep -c '"finished"' "$WORK/out") pairings of 200 games: CPU seconds" \
    "$seconds" 'below 60'

# compare NAME MAP GAMES: each figure of the pack over the highest that any thesis version has.
compare() {
    local prey catches rate
    for prey in 1.5 2.4; do
        read -r catches rate < <(
            "$SEARCH" sweep hunt --hunters all --prey "$prey" --map "$2" --games "$3" \
                --max-time 100 --format json |
                jq -rs 'def ratio(f): (map(select(.hunters == "pack") | f) | max) /
                                      (map(select(.hunters != "pack") | f) | max);
                        "\(ratio(.mean_catches)) \(ratio(.catches_per_turn))"'
        )
        report "$1, prey $prey: catches over the best" "$(calculate "$catches")" '2 or more'
        report "$1, prey $prey: the same a turn" "$(calculate "$rate")" '1.5 or more'
    done
}

compare 'maze a' a 200
compare 'maze b' b 200
while read -r seed loops teleports; do
    awk -v seed="$seed" -v loops="$loops" -v teleports="$teleports" -f bench/hunt_maze.awk \
        >"$WORK/maze"
    compare "maze $seed, $teleports teleports" "$WORK/maze" 100
done <<'END'
1 0 4
2 0.2 4
3 0.4 4
4 0.8 4
5 0.1 2
6 0.3 2
7 0 0
8 0.4 0
END
