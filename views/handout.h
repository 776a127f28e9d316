/* A table of text to hand out: plain, or as Markdown, LaTeX or CSV. */
#ifndef VIEWS_HANDOUT_H
#define VIEWS_HANDOUT_H

#include "core/budget.h"

#include <stdio.h>

enum { HANDOUT_COLUMNS_MAX = 12 };

typedef enum { HANDOUT_TEXT, HANDOUT_MARKDOWN, HANDOUT_LATEX, HANDOUT_CSV } HandoutFormat;

typedef struct Handout {
    /* A letter for each column: 'l' left, 'r' right, or 'w' for a list that may wrap at ", ". */
    const char *layout;
    const char *cells; /* row by row, each with its NUL; the first row is the header */
    size_t rows;
    Budget *budget; /* a long table ends early if this is overdue */
} Handout;

void print_handout(FILE *out, const Handout *handout, HandoutFormat format);

/* A line to go under it. CSV has no place for one. */
void print_handout_remark(FILE *out, const char *text, HandoutFormat format);

#endif
