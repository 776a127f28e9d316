/* Numbers as spreadsheets write them: 0,5 and 1 234 567 and 1,234.5 and 92%. Only a lone mark
 * before three digits can be read in two ways, and the rest of the column has to settle it. */
#include "core/sheet.h"

#include "core/text.h"

#include <math.h>
#include <string.h>

enum { POINT = 1, COMMA = 2, EITHER = POINT | COMMA };

static size_t digits_at(const char *text) {
    return strspn(text, "0123456789");
}

/* The bytes of a mark that could part thousands, if three digits follow it. */
static size_t group_mark(const char *text) {
    static const char *const marks[] = {",", ".", " ", "'", "\u202f", "\u2019"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]);
        if (strncmp(text, marks[i], length) == 0 && digits_at(text + length) == 3)
            return length;
    }
    return 0;
}

static bool read_number(const char *text, char decimal, double *number) {
    char plain[64], *end = plain;
    if (strlen(text) >= sizeof plain)
        return false;
    if (*text == '-' || *text == '+')
        *end++ = *text++;
    size_t lead = digits_at(text);
    bool may_group = lead >= 1 && lead <= 3 && *text != '0';
    for (size_t mark = 1; mark; text += mark) {
        while (digits_at(text))
            *end++ = *text++;
        mark = may_group && *text != decimal ? group_mark(text) : 0;
    }
    if (*text == decimal) {
        *end++ = '.';
        text++;
    }
    memcpy(end, text, strlen(text) + 1);
    const char *rest = plain;
    if (strpbrk(text, ".,") || !scan_real(&rest, number))
        return false;
    *number /= scan_symbol(&rest, '%') ? 100 : 1;
    return scan_end(&rest);
}

/* The decimal marks under which the text is a number. */
static unsigned readings(const char *text, double *with_point, double *with_comma) {
    return (read_number(text, '.', with_point) ? POINT : 0U) |
           (read_number(text, ',', with_comma) ? COMMA : 0U);
}

static bool is_missing(const char *text) {
    static const char *const words[] = {"", "na", "n/a", "#n/a", "nan", "null", "none"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (names_alike(text, words[i]))
            return true;
    return false;
}

/* The decimal mark of a cell such as 1,234 in a column that shows none; 0 if nothing tells. */
static unsigned usual_mark(const Sheet *sheet, const char *text, bool whole) {
    unsigned mark = strchr(text, ',') ? COMMA : POINT;
    if (whole && (mark == COMMA || sheet->separator != ','))
        return EITHER ^ mark;
    return (mark == COMMA) == (sheet->separator == ';') ? mark : 0;
}

bool sheet_numbers(const Sheet *sheet, size_t column, bool whole, double *numbers, Error *error) {
    double point = 0, comma = 0;
    unsigned shown = 0;
    for (size_t row = 0; row < sheet->count; row++) {
        unsigned marks = readings(sheet->rows[row].cells[column], &point, &comma);
        shown |= marks == EITHER ? 0 : marks;
    }
    for (size_t row = 0; row < sheet->count; row++) {
        const char *text = sheet->rows[row].cells[column];
        unsigned marks = readings(text, &point, &comma);
        if (!marks && !is_missing(text))
            return refuse(error, "%s:%zu: '%s' in the column %s is not a number", sheet->name,
                          sheet->rows[row].line, text, sheet->names[column]);
        if (marks == EITHER && point != comma) {
            marks = shown ? shown : usual_mark(sheet, text, whole);
            if (marks != POINT && marks != COMMA)
                return refuse(error,
                              "%s:%zu: '%s' in the column %s could be %.15g or %.15g; save it "
                              "without thousands separators, or with a fourth decimal",
                              sheet->name, sheet->rows[row].line, text, sheet->names[column], point,
                              comma);
        }
        numbers[row] = !marks ? NAN : marks == COMMA ? comma : point;
    }
    return true;
}
