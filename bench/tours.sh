# shellcheck shell=bash
# The time to prove the shortest walk over all pellets.

# prove NAME TARGET [FILE]
prove() {
    local seconds
    seconds=$(cpu_seconds "$SEARCH" maze "${@:3}" --goal food --algo tour --max-time 60 --format json)
    report "$1: $(field status) at $(field cost) steps, CPU seconds" "$seconds" "$2"
}

prove 'the classic maze' 'a few'
needs_shared
prove mediumSearch 'a few' "$SHARED/data/layouts/mediumSearch.lay"
prove bigSearch '60 or less' "$SHARED/data/layouts/bigSearch.lay"
