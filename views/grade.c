#include "views/grade.h"

#include "core/error.h"
#include "views/cost.h"

#include <stdarg.h>

enum { NAMES_SHOWN = 12 };

PRINTF_LIKE(2) static void say(Chars *text, const char *format, ...) {
    char words[4 * sizeof(StateName)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    chars_add(text, words);
}

static size_t say_allowed(Chars *text, const Chars *allowed) {
    size_t count = 0;
    for (size_t at = 0, next; at < allowed->size; at = next, count++) {
        next = at + strlen(allowed->bytes + at) + 1;
        if (count < NAMES_SHOWN)
            say(text, "%s%s",
                !count                  ? ""
                : next == allowed->size ? " or "
                                        : ", ",
                allowed->bytes + at);
    }
    if (count > NAMES_SHOWN)
        say(text, " or one of %zu others", count - NAMES_SHOWN);
    return count;
}

static void say_not_first(Chars *why, const Grade *grade, const Search *search) {
    const Algorithm *algorithm = search->settings.algorithm;
    const char *given = grade->given.text;
    char own[NUMBER_BYTES], least[NUMBER_BYTES];
    const char *key = !algorithm->uses_heuristic ? "g" : algorithm->uses_cost ? "f" : "h";
    if (algorithm->take == TAKE_LEAST_KEY)
        say(why, "%s has %s = %s, and %s takes the least %s in the frontier, which is %s.", given,
            key, format_key(own, grade->given_key, search), algorithm->name, key,
            format_key(least, grade->least_key, search));
    else if (algorithm->take == TAKE_OLDEST)
        say(why, "%s is in the frontier, but %s takes the entry that was queued first.", given,
            algorithm->name);
    else
        say(why,
            "%s is in the frontier, but %s goes on from the latest expansion, with its %s "
            "successor (see --dfs-order).",
            given, algorithm->name, search->settings.dfs_order == DFS_FIRST ? "first" : "last");
}

static void say_why(Chars *why, const Grade *grade, const Search *search) {
    const char *given = grade->given.text;
    switch (grade->mistake) {
    case MISTAKE_STOPS_EARLY:
        say(why, search->settings.all ? "The search goes on until the frontier is empty."
                                      : "The search goes on until a goal is checked.");
        break;
    case MISTAKE_PAST_GOAL:
        say(why, "Step %zu checked a goal.", grade->wrong_step - 1);
        break;
    case MISTAKE_PAST_END:
        say(why, "Nothing is left in the frontier to be checked.");
        break;
    case MISTAKE_NOT_START:
        say(why, grade->wrong_step == 1 ? "The start is checked first."
                                        : "The pass is over, and the next begins at the start.");
        break;
    case MISTAKE_NOT_FIRST:
        say_not_first(why, grade, search);
        break;
    case MISTAKE_REPEATED:
        say(why, "%s has been checked already, and has no live entry in the frontier.", given);
        break;
    case MISTAKE_NOT_GENERATED:
        say(why, "States are checked as they are queued, and %s is the next to queue a successor.",
            grade->parent.text);
        break;
    default:
        say(why, "%s is not in the frontier.", given);
    }
}

void explain_mistake(Chars *what, Chars *why, const Grade *grade, const Search *search) {
    if (grade->mistake == MISTAKE_STOPS_EARLY)
        say(what, "Step %zu is missing: the list ends, but ", grade->wrong_step);
    else
        say(what, "Step %zu is wrong: the list has %s, but ", grade->wrong_step, grade->given.text);
    say(what, say_allowed(what, &grade->allowed) ? " comes next." : "the search is over.");
    if (why)
        say_why(why, grade, search);
}
