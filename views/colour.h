/* Text in colour, where the caller has found that colour is wanted. */
#ifndef VIEWS_COLOUR_H
#define VIEWS_COLOUR_H

#include <stdbool.h>
#include <stdio.h>

#define COLOUR_WALL "34"
#define COLOUR_ANSWER "1;33"
#define COLOUR_LABEL "36"

static inline void put_coloured(FILE *out, bool colour, const char *code, const char *text) {
    if (colour)
        fprintf(out, "\033[%sm%s\033[0m", code, text);
    else
        fputs(text, out);
}

#endif
