#include "views/escape.h"

#include "core/utf8.h"

#include <stdbool.h>
#include <string.h>

/* The C0 and C1 controls and DEL, which terminals obey. */
static bool is_control(const char *text) {
    unsigned char lead = (unsigned char)text[0];
    return lead < 0x20 || lead == 0x7f || (lead == 0xc2 && (unsigned char)text[1] < 0xa0);
}

/* U+FFFE and U+FFFF: with one of them, a picture is not XML. */
static bool is_noncharacter(const char *text) {
    return text[0] == '\xef' && text[1] == '\xbf' && (unsigned char)text[2] >= 0xbe;
}

static void put_replaced(FILE *out, const char *text, size_t length, Replacement *replace) {
    for (size_t i = 0; i < length; i++) {
        const char *replacement = replace ? replace(text[i]) : NULL;
        if (replacement)
            fputs(replacement, out);
        else
            putc_unlocked(text[i], out);
    }
}

void put_escaped(FILE *out, const char *text, Replacement *replace) {
    while (*text) {
        size_t length = utf8_length(text);
        if (length && !is_control(text) && !is_noncharacter(text)) {
            put_replaced(out, text, length, replace);
            text += length;
        } else {
            char code[8];
            snprintf(code, sizeof code, "\\x%02x", (unsigned char)*text++);
            put_replaced(out, code, strlen(code), replace);
        }
    }
}

void put_text(FILE *out, const char *text) {
    put_escaped(out, text, NULL);
}

void put_json_string(FILE *out, const char *text) {
    putc('"', out);
    for (size_t length; *text; text += length ? length : 1) {
        length = utf8_length(text);
        if (!length)
            fputs("\\ufffd", out);
        else if (is_control(text))
            fprintf(out, "\\u%04x", (unsigned char)text[length - 1]);
        else if (*text == '"' || *text == '\\')
            fprintf(out, "\\%c", *text);
        else
            put_replaced(out, text, length, NULL);
    }
    putc('"', out);
}

static const char *double_quotes(char letter) {
    return letter == '"' ? "\"\"" : NULL;
}

static void put_cell(FILE *out, const char *guard, const char *text) {
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    fputs(quote, out);
    fputs(guard, out);
    put_escaped(out, text, double_quotes);
    fputs(quote, out);
}

const char *csv_guard(const char *text) {
    char first = text[strspn(text, " ")];
    return first && strchr("=+-@", first) ? "'" : "";
}

void put_csv_cell(FILE *out, const char *text) {
    put_cell(out, csv_guard(text), text);
}

void put_csv_again(FILE *out, const char *cell) {
    put_cell(out, "", cell);
}
