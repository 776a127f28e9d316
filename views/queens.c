#include "views/queens.h"

#include "views/colour.h"

enum { COORDINATES_PER_LINE = 12 };

void draw_queens(FILE *out, int n, const int32_t *rows, size_t count, bool colour) {
    int width = n < 10 ? 2 : 3;
    fprintf(out, "%*s", width, "");
    for (int column = 1; column <= n; column++)
        fprintf(out, "%*d", width, column);
    for (int row = 1; row <= n; row++) {
        fprintf(out, "\n%*d", width, row);
        for (size_t column = 0; column < (size_t)n; column++) {
            bool queen = column < count && rows[column] == row;
            fprintf(out, "%*s", width - 1, "");
            put_coloured(out, colour && queen, COLOUR_ANSWER, queen ? "Q" : ".");
        }
    }
    fputs(count ? "\n\nQueens at (column,row):" : "\n", out);
    for (size_t column = 0; column < count; column++)
        fprintf(out, "%s(%zu,%d)", column % COORDINATES_PER_LINE ? " " : "\n  ", column + 1,
                rows[column]);
    fputs(count ? "\n\n" : "\n", out);
}
