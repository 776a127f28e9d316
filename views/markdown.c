#include "views/markdown.h"

#include "views/escape.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

const char *markdown_escape(char letter) {
    static const char special[] = "\\|*_`[]~$<>&";
    static const char *const escapes[] = {"\\\\", "\\|", "\\*", "\\_",  "\\`",  "\\[",
                                          "\\]",  "\\~", "\\$", "&lt;", "&gt;", "&amp;"};
    const char *found = strchr(special, letter);
    return found ? escapes[found - special] : NULL;
}

static const char *anywhere(char letter) {
    return letter == '#' ? "\\#" : markdown_escape(letter);
}

static const char *keeping_underscores(char letter) {
    return letter == '_' ? NULL : anywhere(letter);
}

/* Emphasis cannot start within a word, so x86_64 may stay as it is. */
void put_markdown(FILE *out, const char *text) {
    bool within_words = true;
    for (const char *at = text; (at = strchr(at, '_')); at++)
        within_words &= at > text && isalnum((unsigned char)at[-1]);
    put_escaped(out, text, within_words ? keeping_underscores : anywhere);
}
