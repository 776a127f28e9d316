#include "views/records.h"

#include "views/escape.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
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
    for (const Value *value = NULL; (value = record_next(record, value));)
        if (value->type != VALUE_BYTES)
            row->values[row_column(row, value_name(value))] =
                value->type == VALUE_NULL ? NULL : value;
}

char *format_real(char text[NUMBER_BYTES], double real) {
    if (fabs(real) >= 1e-4 || fabs(real) < 1e-9) {
        snprintf(text, NUMBER_BYTES, "%.15g", real);
        return text;
    }
    int length = snprintf(text, NUMBER_BYTES, "%.18f", real);
    while (text[length - 1] == '0')
        text[--length] = '\0';
    return text;
}

/* Paths have millions of these, and fprintf would take longer than the search. */
static void put_integer(FILE *out, int64_t integer) {
    char text[NUMBER_BYTES], *end = text + sizeof text, *at = end;
    uint64_t size = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    do
        *--at = (char)('0' + size % 10);
    while (size /= 10);
    if (integer < 0)
        *--at = '-';
    fwrite(at, 1, (size_t)(end - at), out);
}

static void put_real(FILE *out, double real, bool json) {
    char text[NUMBER_BYTES];
    fputs(json && !isfinite(real) ? "null" : format_real(text, real), out);
}

static void put_numbers(FILE *out, const Value *value, bool json) {
    bool whole = value->type == VALUE_NUMBERS, nested = json && value->width > 1;
    size_t count = value->data_bytes / (whole ? sizeof(int32_t) : sizeof(double));
    size_t width = value->width ? value->width : count;
    for (size_t i = 0; i < count; i++) {
        if (i)
            putc(json || i % width ? ',' : ' ', out);
        if (nested && i % width == 0)
            putc('[', out);
        if (whole)
            put_integer(out, ((const int32_t *)value_data(value))[i]);
        else
            put_real(out, ((const double *)value_data(value))[i], json);
        if (nested && (i + 1) % width == 0)
            putc(']', out);
    }
}

static void put_names(FILE *out, const Value *value, bool json) {
    const char *first = value_data(value), *end = first + value->data_bytes;
    for (const char *name = first; name < end; name += strlen(name) + 1) {
        if (name != first)
            putc(json ? ',' : ' ', out);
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
        fputs(*(const int64_t *)data ? "true" : "false", out);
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
        fputs(json ? "[" : "", out);
        (value->type == VALUE_NAMES ? put_names : put_numbers)(out, value, json);
        fputs(json ? "]" : "", out);
    }
}

void put_value(FILE *out, const Value *value) {
    put_any(out, value, false);
}

void print_json(FILE *out, const Row *row) {
    putc('{', out);
    for (size_t column = 0; column < row->count; column++) {
        fputs(column ? ",\"" : "\"", out);
        fputs(row->names[column], out);
        fputs("\":", out);
        if (row->values[column])
            put_any(out, row->values[column], true);
        else
            fputs("null", out);
    }
    fputs("}\n", out);
}

void print_csv_header(FILE *out, const Row *row) {
    for (size_t column = 0; column < row->count; column++) {
        fputs(column ? "," : "", out);
        put_csv_cell(out, row->names[column]);
    }
    putc('\n', out);
}

static void put_csv_names(FILE *out, const Value *value) {
    char *text = NULL;
    size_t size;
    FILE *joined = open_memstream(&text, &size);
    if (joined)
        put_value(joined, value);
    if (joined && fclose(joined) == 0 && text)
        put_csv_cell(out, text);
    else
        fputs("(out of memory)", out);
    free(text);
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
        fputs(quote, out);
        put_value(out, value);
        fputs(quote, out);
    }
}

void print_csv(FILE *out, const Row *row) {
    for (size_t column = 0; column < row->count; column++) {
        if (column)
            putc(',', out);
        if (row->values[column])
            put_csv_value(out, row->values[column]);
    }
    putc('\n', out);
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
        putc('\n', out);
    }
}
