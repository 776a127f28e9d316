# shellcheck shell=bash
# Polyanya on the 2,990 queries of aurora. Its authors' program takes about 2.2 CPU seconds.

needs_shared
meshes=$SHARED/data/meshes
seconds=$(cpu_seconds "$SEARCH" navmesh "$meshes/aurora-merged.mesh" --scen "$meshes/aurora.scen" \
    --format json)
report 'polyanya on aurora, CPU seconds' "$seconds" '1.1 or less'
report 'lengths within 1e-6 of the true ones' "$(jq .cost "$WORK/out" |
    paste - "$meshes/aurora.euclid.txt" | awk '($1 - $2) ^ 2 <= 1e-12 * $2 ^ 2' | wc -l)" 2990
