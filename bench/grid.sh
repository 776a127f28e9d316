# shellcheck shell=bash
# Whole scenario files, as multiples of the speed of textbook A*. The slow programs take minutes, so
# they answer every 40th query, and their times are scaled up; GRID_SAMPLE=1 gives them all.
# GRID_RUN='jps auto' runs only those.
needs_shared
every=${GRID_SAMPLE:-40}
read -ra contenders <<<"${GRID_RUN:-boost libtcod astar jps auto}"
declare -A target=([astar]=1.5 [jps]=30 [auto]=150) each_target=([auto]=10) product

baseline grid_astar
for name in "${contenders[@]}"; do
    [[ -f bench/grid_$name.cpp ]] || continue
    libraries=()
    [[ $name != libtcod ]] || read -ra libraries < <(pkg-config --cflags --libs libtcod)
    "${CXX:-c++}" -O3 -march=native -DNDEBUG -o "$WORK/grid_$name" "bench/grid_$name.cpp" \
        "${libraries[@]}"
done

# seconds_of NAME: for the whole file of $map.
seconds_of() {
    local ours=("$SEARCH" grid --map "$map" --no-solution --algo "$1" --scen)
    case $1 in
    jps | auto) cpu_seconds "${ours[@]}" "$map.scen" ;;
    astar) calculate "$(RUNS=1 cpu_seconds "${ours[@]}" "$WORK/sample.scen") / $share" ;;
    *) calculate "$(RUNS=1 cpu_seconds "$WORK/$1" "$map" "$WORK/sample.scen") / $share" ;;
    esac
}

maps=("$SHARED"/data/grids/*.map)
for map in "${maps[@]}"; do
    awk -v every="$every" 'NR == 1 || (NR - 2) % every == int(every / 2)' "$map.scen" \
        >"$WORK/sample.scen"
    share="(($(grep -c . "$WORK/sample.scen") - 1) / ($(grep -c . "$map.scen") - 1))"
    base=$(seconds_of grid_astar)
    report "${map##*/}: the baseline, seconds" "$base"
    for name in "${contenders[@]}"; do
        program=$name
        [[ -n ${target[$name]:-} ]] || program=grid_$name
        seconds=$(seconds_of "$program")
        verdict=$(grep -o '[0-9]* correct, [0-9]* wrong' "$WORK/out" || echo failed)
        ratio=$(calculate "$base / $seconds")
        product[$name]="${product[$name]:-1} * $ratio"
        report "  $name: $seconds s, $verdict" "$ratio" "${each_target[$name]:-}"
    done
done
for name in "${contenders[@]}"; do
    report "$name: times the baseline's speed, geometric mean" \
        "$(calculate "(${product[$name]}) ^ (1 / ${#maps[@]})")" "${target[$name]:-}"
done
