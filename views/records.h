/* Records as JSON, as CSV and as text for people. Only one thread may print to a stream. */
#ifndef VIEWS_RECORDS_H
#define VIEWS_RECORDS_H

#include "core/record.h"

#include <stdio.h>

enum { ROW_MAX = 160, NUMBER_BYTES = 40 };

/* Values in the order in which they are printed. It points into records, and owns nothing. */
typedef struct Row {
    size_t count;
    const char *names[ROW_MAX];
    const Value *values[ROW_MAX]; /* NULL is null */
} Row;

/* The column of this name; a new one at the end if there is none. */
size_t row_column(Row *row, const char *name);
/* Puts each of the record's values in its column. */
void row_fill(Row *row, const Record *record);

void print_json(FILE *out, const Row *row);
void print_csv_header(FILE *out, const Row *row);
void print_csv(FILE *out, const Row *row);
/* One "name  value" a line, without the nulls. */
void print_fields(FILE *out, const Row *row);

/* As text: items apart by blanks, a cell as x,y, a name with blanks in quotes. */
void put_value(FILE *out, const Value *value);
/* Foretold from a sample, for a value above LARGE_VALUE_BYTES. */
double seconds_to_print(const Value *value);

/* Up to 15 digits, and no exponent from a nanosecond up. Returns `text`. */
char *format_real(char text[NUMBER_BYTES], double real);

#endif
