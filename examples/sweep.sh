#!/bin/sh
# A sweep by hand, with a plain loop. `search plot` takes its table too:
#     examples/sweep.sh > loop.csv && ./search plot loop.csv
search=${SEARCH:-./search}

for n in 4 5 6 7 8 9 10 11 12; do
    for algo in bfs dfs; do
        "$search" nqueens --n "$n" --algo "$algo" --format csv
    done
    for h in H1 H2 H3 H4; do
        "$search" nqueens --n "$n" --algo bestfirst --h "$h" --format csv
    done
done | awk 'NR == 1 || !/^problem,/' # every run prints a header, and one is enough
