/* A cost as people read it. */
#ifndef VIEWS_COST_H
#define VIEWS_COST_H

#include "solvers/search.h"
#include "views/records.h"

/* Exact where the scale is a power of ten, as for costs that someone typed; else rounded to three
 * decimals. Returns `text`. */
char *format_cost(char text[NUMBER_BYTES], sk_cost cost, sk_cost scale);

/* The key of an entry of this search: g, h, or g + w*h. */
char *format_key(char text[NUMBER_BYTES], sk_cost key, const Search *search);

#endif
