/* Users' text in Markdown. */
#ifndef VIEWS_MARKDOWN_H
#define VIEWS_MARKDOWN_H

#include <stdio.h>

/* A Replacement for the inside of a table's cell. */
const char *markdown_escape(char letter);

/* For any place, a heading too. */
void put_markdown(FILE *out, const char *text);

#endif
