/* The queens' board as SVG. */
#include "views/queens.h"
#include "views/svg.h"

#define DARK_SQUARE "#ececec"

/* Above this, squares are too small for a crown or a number. */
enum { MOST_DETAILED = 64 };

static void put_square(FILE *out, int column, int row, const char *colour) {
    fprintf(out, "<rect x=\"%d.05\" y=\"%d.05\" width=\"0.9\" height=\"0.9\" fill=\"%s\"/>\n",
            column, row, colour);
}

/* Squares count from 1,1; the numbers stand in row 0 and column 0. */
static void put_board(FILE *out, int n, double pixel) {
    fputs("<defs><pattern id=\"squares\" width=\"2\" height=\"2\" patternUnits=\"userSpaceOnUse\">"
          "<path d=\"M1 0h1v1h-1zM0 1h1v1h-1z\" fill=\"" DARK_SQUARE "\"/></pattern></defs>\n",
          out);
    fprintf(out,
            "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" fill=\"%s\" stroke=\"" SVG_WALL
            "\" stroke-width=\"%.4g\"/>\n",
            n, n, n <= MOST_DETAILED ? "url(#squares)" : SVG_OPEN, pixel);
    if (n > MOST_DETAILED)
        return;
    /* Renderers set tiny type badly, so the numbers are laid out in pixels. */
    fprintf(out, "<g transform=\"scale(%.9g)\" font-size=\"%d\" text-anchor=\"middle\">\n", pixel,
            n <= 32 ? 15 : 9);
    for (int line = 1; line <= n; line++)
        fprintf(out, "<text x=\"%.1f\" y=\"%.1f\">%d</text><text x=\"%.1f\" y=\"%.1f\">%d</text>\n",
                (line + 0.5) / pixel, 1 / pixel - 5, line, 1 / pixel - (n <= 32 ? 12 : 7),
                (line + 0.5) / pixel + 4, line);
    fputs("</g>\n", out);
}

void picture_queens(FILE *out, const QueensPicture *picture) {
    int n = picture->n;
    char title[32];
    snprintf(title, sizeof title, "nqueens, n = %d", n);
    double pixel = svg_begin(out, title, n + 1, n + 1);
    put_board(out, n, pixel);
    for (int square = 0; picture->tried && square < n * n; square++)
        if (picture->tried[square] != NOT_TRIED)
            put_square(out, square / n + 1, square % n + 1,
                       picture->tried[square] == EXPANDED ? SVG_EXPANDED : SVG_FRONTIER);
    for (int column = 0; column < picture->count; column++) {
        const char *colour = column < picture->given ? SVG_START : SVG_SOLUTION;
        if (n <= MOST_DETAILED)
            fprintf(out,
                    "<path class=\"queen\" fill=\"%s\" d=\"M%d.25 %d.8l-.1-.48 .22 .2 .13-.34 .13 "
                    ".34 .22-.2-.1 .48z\"/>\n",
                    colour, column + 1, picture->rows[column]);
        else
            fprintf(out,
                    "<circle class=\"queen\" fill=\"%s\" cx=\"%d.5\" cy=\"%d.5\" r=\"%.4g\"/>\n",
                    colour, column + 1, picture->rows[column], 0.3 + pixel);
    }
    svg_end(out);
}
