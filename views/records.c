#include "views/records.h"

#include "views/escape.h"

#include <assert.h>
#include <math.h>
#include <string.h>

size_t row_column(Row *row, const char *name) {
    for (size_t column = 0; column < row->count; column++)
        if (row->names[column][0] == name[0] && strcmp(row->names[column], name) == 0)
            return column;
    assert(row->count < ROW_MAX);
    row->names[row->count] = name;
    row->values[row->count] = NULL;
    return row->count++;
}

void row_fill(Row *row, const Record *record) {
    size_t column = 0;
    for (const Value *value = NULL; (value = record_next(record, value));) {
        if (value->type == VALUE_BYTES)
            continue;
        /* Values mostly come in the order of their columns. */
        if (column == row->count || strcmp(row->names[column], value_name(value)) != 0)
            column = row_column(row, value_name(value));
        row->values[column++] = value->type == VALUE_NULL ? NULL : value;
    }
}

/* Rows have millions of numbers, and printf would take longer than the search. These two write
 * backwards from `end`, and return the first letter. */
static char *write_integer(char *end, int64_t integer) {
    uint64_t size = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    do
        *--end = (char)('0' + size % 10);
    while (size /= 10);
    if (integer < 0)
        *--end = '-';
    return end;
}

static char *write_billionths(char *end, int64_t billionths) {
    int decimals = 9;
    for (; decimals && billionths % 10 == 0; decimals--)
        billionths /= 10;
    for (int i = 0; i < decimals; i++, billionths /= 10)
        *--end = (char)('0' + billionths % 10);
    if (decimals)
        *--end = '.';
    return write_integer(end, billionths);
}

char *format_real(char text[NUMBER_BYTES], double real) {
    double billionths = rint(real * 1e9);
    if (!signbit(real) && real < 1e6 && billionths / 1e9 == real) {
        char *end = text + NUMBER_BYTES - 1, *start = write_billionths(end, (int64_t)billionths);
        *end = '\0';
        return memmove(text, start, (size_t)(end - start) + 1);
    }
    if (fabs(real) >= 1e-4 || fabs(real) < 1e-9) {
        snprintf(text, NUMBER_BYTES, "%.15g", real);
        return text;
    }
    int length = snprintf(text, NUMBER_BYTES, "%.18f", real);
    while (text[length - 1] == '0')
        text[--length] = '\0';
    return text;
}

static void put_plain(FILE *out, const char *text) {
    while (*text)
        putc_unlocked(*text++, out);
}

static void put_integer(FILE *out, int64_t integer) {
    char text[NUMBER_BYTES];
    text[NUMBER_BYTES - 1] = '\0';
    put_plain(out, write_integer(text + NUMBER_BYTES - 1, integer));
}

static void put_real(FILE *out, double real, bool json) {
    char text[NUMBER_BYTES];
    put_plain(out, json && !isfinite(real) ? "null" : format_real(text, real));
}

static void put_numbers(FILE *out, const Value *value, bool json) {
    bool whole = value->type == VALUE_NUMBERS, nested = json && value->width > 1;
    size_t count = value->data_bytes / (whole ? sizeof(int32_t) : sizeof(double));
    size_t width = value->width ? value->width : count;
    for (size_t i = 0; i < count; i++) {
        if (i)
            putc_unlocked(json || i % width ? ',' : ' ', out);
        if (nested && i % width == 0)
            putc_unlocked('[', out);
        if (whole)
            put_integer(out, ((const int32_t *)value_data(value))[i]);
        else
            put_real(out, ((const double *)value_data(value))[i], json);
        if (nested && (i + 1) % width == 0)
            putc_unlocked(']', out);
    }
}

static void put_names(FILE *out, const Value *value, bool json) {
    const char *first = value_data(value), *end = first + value->data_bytes;
    for (const char *name = first; name < end; name += strlen(name) + 1) {
        if (name != first)
            putc_unlocked(json ? ',' : ' ', out);
        if (json || strchr(name, ' '))
            put_json_string(out, name);
        else
            put_text(out, name);
    }
}

static void put_any(FILE *out, const Value *value, bool json) {
    const void *data = value_data(value);
    switch (value->type) {
    case VALUE_BOOL:
        put_plain(out, *(const int64_t *)data ? "true" : "false");
        break;
    case VALUE_INTEGER:
        put_integer(out, *(const int64_t *)data);
        break;
    case VALUE_REAL:
        put_real(out, *(const double *)data, json);
        break;
    case VALUE_TEXT:
    case VALUE_CELL:
        (json ? put_json_string : put_text)(out, data);
        break;
    case VALUE_JSON:
        put_text(out, data);
        break;
    default:
        put_plain(out, json ? "[" : "");
        (value->type == VALUE_NAMES ? put_names : put_numbers)(out, value, json);
        put_plain(out, json ? "]" : "");
    }
}

void put_value(FILE *out, const Value *value) {
    put_any(out, value, false);
}

double seconds_to_print(const Value *value) {
    /* Whole tuples of any width, then a NUL to end the last name. */
    enum { SAMPLE_BYTES = 8 * 6 * 256 };
    Value sample[2 + SAMPLE_BYTES / sizeof(Value)] = {
        {value->type, value->width, .data_bytes = SAMPLE_BYTES}};
    /* The middle is more typical than the start, where numbers are often short. */
    size_t offset = value->data_bytes / 2 / SAMPLE_BYTES * SAMPLE_BYTES;
    memcpy(sample + 1, (const char *)value_data(value) + offset, SAMPLE_BYTES);
    FILE *nowhere = fopen("/dev/null", "w");
    if (!nowhere)
        return 0;
    double least = INFINITY;
    for (int trial = 0; trial < 3; trial++) {
        double started = clock_seconds();
        put_any(nowhere, sample, true);
        least = fmin(least, clock_seconds() - started);
    }
    fclose(nowhere);
    /* Half as much again for the system to take the bytes. */
    return 1.5 * least * (double)value->data_bytes / SAMPLE_BYTES;
}

void print_json(FILE *out, const Row *row) {
    putc_unlocked('{', out);
    for (size_t column = 0; column < row->count; column++) {
        put_plain(out, column ? ",\"" : "\"");
        put_plain(out, row->names[column]);
        put_plain(out, "\":");
        if (row->values[column])
            put_any(out, row->values[column], true);
        else
            put_plain(out, "null");
    }
    put_plain(out, "}\n");
}

void print_csv_header(FILE *out, const Row *row) {
    for (size_t column = 0; column < row->count; column++) {
        put_plain(out, column ? "," : "");
        put_csv_cell(out, row->names[column]);
    }
    putc_unlocked('\n', out);
}

static const char *in_cell(char letter) {
    return letter == '"' ? "\"\"" : NULL;
}

static const char *in_quoted_name(char letter) {
    return letter == '"' ? "\\\"\"" : letter == '\\' ? "\\\\" : NULL;
}

/* As put_names writes them, in one cell. */
static void put_csv_names(FILE *out, const Value *value) {
    const char *first = value_data(value), *end = first + value->data_bytes, *quote = "";
    for (const char *name = first; name < end && !*quote; name += strlen(name) + 1)
        quote = strpbrk(name, " ,;\"") ? "\"" : "";
    put_plain(out, quote);
    for (const char *name = first; name < end; name += strlen(name) + 1) {
        bool has_blank = strchr(name, ' ');
        put_plain(out, name != first ? " " : has_blank ? "" : csv_guard(name));
        put_plain(out, has_blank ? "\"\"" : "");
        put_escaped(out, name, has_blank ? in_quoted_name : in_cell);
        put_plain(out, has_blank ? "\"\"" : "");
    }
    put_plain(out, quote);
}

static void put_csv_value(FILE *out, const Value *value) {
    if (value->type == VALUE_TEXT || value->type == VALUE_JSON) {
        put_csv_cell(out, value_data(value));
    } else if (value->type == VALUE_CELL) {
        put_csv_again(out, value_data(value));
    } else if (value->type == VALUE_NAMES) {
        put_csv_names(out, value);
    } else {
        const char *quote = value->width == 1 ? "" : "\""; /* tuples hold commas */
        put_plain(out, quote);
        put_value(out, value);
        put_plain(out, quote);
    }
}

void print_csv(FILE *out, const Row *row) {
    for (size_t column = 0; column < row->count; column++) {
        if (column)
            putc_unlocked(',', out);
        if (row->values[column])
            put_csv_value(out, row->values[column]);
    }
    putc_unlocked('\n', out);
}

void print_fields(FILE *out, const Row *row) {
    int width = 0;
    for (size_t column = 0; column < row->count; column++)
        if (row->values[column] && (int)strlen(row->names[column]) > width)
            width = (int)strlen(row->names[column]);
    for (size_t column = 0; column < row->count; column++) {
        if (!row->values[column])
            continue;
        fprintf(out, "%-*s  ", width, row->names[column]);
        put_value(out, row->values[column]);
        putc_unlocked('\n', out);
    }
}
