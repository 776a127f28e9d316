#include "solvers/name_list.h"

#include "core/error.h"

#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r\n"

static bool is_among(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

/* Of any separator but the comma; 0 if there is none at `at`. */
static size_t separator_length(const char *at) {
    static const char *const arrows[] = {"->", "=>", "\xe2\x86\x92"};
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (strncmp(at, arrows[i], strlen(arrows[i])) == 0)
            return strlen(arrows[i]);
    return is_among(*at, BLANKS ";");
}

static const char *skip_separators(const NameList *list, const char *at) {
    for (size_t length; at < list->end && (length = *at == ',' ? 1 : separator_length(at));)
        at += length;
    return at < list->end ? at : list->end;
}

/* In "1,1 1,2" the name 1 does not end at the first comma. */
static bool ends_name(const NameList *list, const char *at) {
    if (at >= list->end || separator_length(at))
        return true;
    return *at == ',' && (list->commas_only || at + 1 == list->end ||
                          is_among(at[1], BLANKS "\"'([") || is_among(at[-1], ")]"));
}

/* What follows the bracket that closes the one at `at`; NULL if none does. */
static const char *skip_brackets(const char *at, const char *end) {
    bool quoted = false;
    for (int depth = 0; at < end; at++) {
        if (quoted && *at == '\\')
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted && !(depth += is_among(*at, "([{") - is_among(*at, ")]}")))
            return at + 1;
    }
    return NULL;
}

NameList name_list_open(const char *text, const char *start) {
    NameList list = {text + strspn(text, BLANKS), text + strlen(text), true};
    while (list.end > list.first && is_among(list.end[-1], BLANKS))
        list.end--;
    if (is_among(*list.first, "([{") && skip_brackets(list.first, list.end) == list.end &&
        !name_list_match(&list, list.first, start))
        list.first++, list.end--;
    list.first = skip_separators(&list, list.first);
    /* Blanks alone prove nothing where the names have them: Arad,Rimnicu Vilcea. */
    const char *after_start = name_list_match(&list, list.first, start);
    if (after_start && after_start < list.end && after_start[-1] == ',')
        return list;
    for (const char *at = list.first; at < list.end; at++)
        list.commas_only &= !separator_length(at);
    return list;
}

/* Copies what stands between quotes, and returns what follows them; NULL if there are none. */
static const char *unquote(const NameList *list, const char *at, StateName *name) {
    char quote = *at++;
    size_t length = 0;
    for (; is_among(quote, "\"'") && at < list->end && length + 1 < sizeof name->text; at++) {
        if (*at == quote) {
            name->text[length] = '\0';
            return at + 1;
        }
        at += *at == '\\' && is_among(at[1], "\\\"'");
        name->text[length++] = *at;
    }
    return NULL;
}

/* (1, 2) is the cell 1,2, and [2, 4] the queens [2,4]. */
static const char *match_in_brackets(const NameList *list, const char *at, const char *name) {
    const char *after = is_among(*at, "([") ? skip_brackets(at, list->end) : NULL;
    if (!after)
        return NULL;
    const char *end = after;
    if (*name != *at)
        at++, end--;
    for (; at < end; at++)
        if (*at == *name)
            name++;
        else if (*at != ' ' || (at[-1] != ',' && !is_among(at[-1], "([") && at + 2 != after))
            return NULL;
    return *name ? NULL : after;
}

const char *name_list_match(const NameList *list, const char *at, const char *name) {
    size_t length = strlen(name);
    if (at == list->end)
        return NULL;
    if (length <= (size_t)(list->end - at) && memcmp(at, name, length) == 0 && length &&
        ends_name(list, at + length))
        return skip_separators(list, at + length);
    StateName quoted;
    const char *after = unquote(list, at, &quoted);
    if (!after)
        after = match_in_brackets(list, at, name);
    else if (strcmp(quoted.text, name) != 0)
        after = NULL;
    return after ? skip_separators(list, after) : NULL;
}

void name_list_guess(const NameList *list, const char *at, StateName *name) {
    if (at < list->end && unquote(list, at, name))
        return;
    const char *end = is_among(*at, "([") ? skip_brackets(at, list->end) : NULL;
    if (!end)
        for (end = at + (at < list->end); !ends_name(list, end);)
            end++;
    snprintf(name->text, sizeof name->text, "%.*s", (int)(end - at), at);
}
