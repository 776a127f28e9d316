# shellcheck shell=bash
# The n-queens lab, from the sweep to the report, by the clock on the wall.

started=$SECONDS
"$SEARCH" sweep nqueens --out "$WORK/lab.csv" --force >/dev/null
"$SEARCH" plot "$WORK/lab.csv" --out "$WORK/report" >/dev/null
report 'seconds for the lab sweep and its report' $((SECONDS - started)) 'under 60'
report 'runs of DFS and of H1 to H5 that are solved' \
    "$(grep -cE '^nqueens,(dfs|bestfirst),.*,solved,' "$WORK/lab.csv")" 'all 102'
