# shellcheck shell=bash
# The README and the manual say what the program does.

test_shown_commands_print_what_is_shown() {
    ln -s "$SEARCH" search
    ln -s "$ROOT/examples" examples
    python3 "$ROOT/tests/cli/transcripts.py" "$ROOT/README.md" "$ROOT"/docs/*.md
}

test_links_lead_somewhere() {
    local page target
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        while read -r target; do
            [[ -e $(dirname "$page")/$target ]] || fail "$page links to $target"
        done < <(grep -oE '\]\([^)#:]+[)#]' "$page" | sed -E 's/^..|.$//g')
    done
}

test_the_readme_lists_every_page() {
    local page
    for page in "$ROOT"/docs/*.md; do
        grep -qF "(docs/${page##*/})" "$ROOT/README.md" || fail "not listed: $page"
    done
}

test_from_an_empty_file_to_a_chart() {
    ln -s "$SEARCH" search
    ln -s "$ROOT/include" include
    # shellcheck disable=SC2016
    sed -n '/^   ```c$/,/^   ```$/{/```/!p;}' "$ROOT/docs/plugins.md" >mine.c
    # shellcheck disable=SC2016
    sed -n '/^   ```sh$/,/^   ```$/{/```/!p;}' "$ROOT/docs/plugins.md" >steps
    bash -e steps >out
    grep -q mine report/generated.svg
}
