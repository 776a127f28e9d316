# shellcheck shell=bash
# The planner's wins and its time a game, and the rate of the weighted agent. GAMES=1000 plays the
# planner's batches at the size that the manual reports.

games=${GAMES:-300}

cpu_seconds "$SEARCH" pacman --format json >/dev/null
report 'planner, usual start: turns' "$(field mean_turns)" '315 or fewer'

for run in '0 1' '0.2 0.98'; do
    read -r noise target <<<"$run"
    ours=$(RUNS=1 cpu_seconds "$SEARCH" pacman --start random --ghost-noise "$noise" \
        --games "$games" --format json)
    report "planner, random start, noise $noise: win rate of $games games" "$(field win_rate)" "$target"
    report "planner, random start, noise $noise: seconds a game" "$(calculate "$ours / $games")" \
        'about 0.1 or less'
done

ours=$(cpu_seconds "$SEARCH" pacman --agent weighted --games 2000 --format json)
report 'weighted, four ghosts: games a second' "$(calculate "2000 / $ours")" '1000 or more'
