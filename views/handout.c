#include "views/handout.h"

#include "core/utf8.h"
#include "views/escape.h"
#include "views/markdown.h"

#include <stdbool.h>
#include <string.h>

enum { WRAP_COLUMNS = 60, PIECE_BYTES = 4096, SHORT_TABLE_BYTES = 256 * 1024 };

static bool has_time_for(const Handout *handout, const char *cell) {
    return cell - handout->cells < SHORT_TABLE_BYTES || !budget_overdue(handout->budget, 0);
}

static const char *latex_escape(char letter) {
    static const char special[] = "{}$&#_%\\~^<>|`\"";
    static const char *const escapes[] = {"\\{",
                                          "\\}",
                                          "\\$",
                                          "\\&",
                                          "\\#",
                                          "\\_",
                                          "\\%",
                                          "\\textbackslash{}",
                                          "\\textasciitilde{}",
                                          "\\textasciicircum{}",
                                          "\\textless{}",
                                          "\\textgreater{}",
                                          "\\textbar{}",
                                          "\\textasciigrave{}",
                                          "\\texttt{\\char34}"};
    const char *found = strchr(special, letter);
    return found ? escapes[found - special] : NULL;
}

/* Copies the next line of a cell, and returns the rest. */
static const char *cut_line(char line[PIECE_BYTES], const char *cell, char layout) {
    size_t length = strnlen(cell, PIECE_BYTES - 1), fitting = 0;
    for (size_t at = 0, width = 0; layout == 'w' && at < length; at++) {
        width += (cell[at] & 0xc0) != 0x80;
        if (width > WRAP_COLUMNS && fitting)
            length = fitting;
        else if (cell[at] == ',' && cell[at + 1] == ' ')
            fitting = at + 1;
    }
    memcpy(line, cell, length);
    line[length] = '\0';
    return cell + length + (cell[length] == ' ');
}

static void measure(const Handout *handout, size_t *widths) {
    size_t columns = strlen(handout->layout);
    const char *cell = handout->cells;
    for (size_t i = 0; i < handout->rows * columns && has_time_for(handout, cell); i++, cell++)
        while (*cell) {
            char line[PIECE_BYTES];
            cell = cut_line(line, cell, handout->layout[i % columns]);
            if (utf8_count(line) > widths[i % columns])
                widths[i % columns] = utf8_count(line);
        }
}

/* One line of a row, whose cells move on past it. True if they have more. */
static bool put_text_line(FILE *out, const char *layout, const size_t *widths, const char **cells) {
    bool more = false;
    size_t owed = 0; /* blanks are written only before text */
    for (size_t column = 0; layout[column]; column++) {
        char line[PIECE_BYTES];
        cells[column] = cut_line(line, cells[column], layout[column]);
        more |= *cells[column] != '\0';
        size_t gap = widths[column] - utf8_count(line), before = layout[column] == 'r' ? gap : 0;
        owed += before;
        if (*line) {
            fprintf(out, "%*s", (int)owed, "");
            put_text(out, line);
            owed = 0;
        }
        owed += gap - before + 2;
    }
    putc('\n', out);
    return more;
}

static void print_as_text(FILE *out, const Handout *handout) {
    size_t widths[HANDOUT_COLUMNS_MAX] = {0};
    measure(handout, widths);
    const char *next = handout->cells, *cells[HANDOUT_COLUMNS_MAX];
    for (size_t row = 0; row < handout->rows && has_time_for(handout, next); row++) {
        for (size_t column = 0; handout->layout[column]; column++, next += strlen(next) + 1)
            cells[column] = next;
        while (put_text_line(out, handout->layout, widths, cells))
            continue;
    }
}

/* Returns the next row. */
static const char *put_row(FILE *out, const char *layout, const char *cell, HandoutFormat format) {
    static const struct {
        const char *before, *between, *after;
        Replacement *escape;
    } styles[] = {[HANDOUT_MARKDOWN] = {"| ", " | ", " |\n", markdown_escape},
                  [HANDOUT_LATEX] = {"", " & ", " \\\\\n", latex_escape},
                  [HANDOUT_CSV] = {"", ",", "\n", NULL}};
    for (size_t column = 0; layout[column]; column++, cell += strlen(cell) + 1) {
        fputs(column ? styles[format].between : styles[format].before, out);
        if (format == HANDOUT_CSV)
            put_csv_cell(out, cell);
        else
            put_escaped(out, cell, styles[format].escape);
    }
    fputs(styles[format].after, out);
    return cell;
}

void print_handout(FILE *out, const Handout *handout, HandoutFormat format) {
    if (format == HANDOUT_TEXT) {
        print_as_text(out, handout);
        return;
    }
    if (format == HANDOUT_LATEX) {
        fputs("\\begin{tabular}{", out);
        for (const char *letter = handout->layout; *letter; letter++)
            fputs(*letter == 'w' ? "p{0.22\\linewidth}" : *letter == 'r' ? "r" : "l", out);
        fputs("}\n\\hline\n", out);
    }
    const char *cell = put_row(out, handout->layout, handout->cells, format);
    for (const char *letter = handout->layout; format == HANDOUT_MARKDOWN && *letter; letter++)
        fprintf(out, "|%s%s", *letter == 'r' ? "---:" : "---", letter[1] ? "" : "|\n");
    fputs(format == HANDOUT_LATEX ? "\\hline\n" : "", out);
    for (size_t row = 1; row < handout->rows && has_time_for(handout, cell); row++)
        cell = put_row(out, handout->layout, cell, format);
    fputs(format == HANDOUT_LATEX ? "\\hline\n\\end{tabular}\n" : "", out);
}

void print_handout_remark(FILE *out, const char *text, HandoutFormat format) {
    if (format == HANDOUT_CSV)
        return;
    putc('\n', out);
    put_escaped(out, text,
                format == HANDOUT_LATEX      ? latex_escape
                : format == HANDOUT_MARKDOWN ? markdown_escape
                                             : NULL);
    putc('\n', out);
}
