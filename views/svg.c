#include "views/svg.h"

#include "core/error.h"
#include "views/escape.h"

#include <math.h>

enum { BOARD_PIXELS = 800, LEAST_WIDTH = 520, MARGIN = 16, HEADER = 64, LEGEND_STEP = 100 };

static const char *xml_entity(char letter) {
    switch (letter) {
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '&':
        return "&amp;";
    case '"':
        return "&quot;";
    case '\'':
        return "&apos;";
    default:
        return NULL;
    }
}

static void put_legend(FILE *out) {
    static const struct {
        const char *colour, *meaning;
    } keys[] = {{SVG_START, "start"},
                {SVG_GOAL, "goal"},
                {SVG_SOLUTION, "solution"},
                {SVG_EXPANDED, "expanded"},
                {SVG_FRONTIER, "frontier"}};
    for (int i = 0, x = MARGIN; i < (int)COUNT_OF(keys); i++, x += LEGEND_STEP)
        fprintf(out,
                "<rect x=\"%d\" y=\"38\" width=\"14\" height=\"14\" fill=\"%s\"/>"
                "<text x=\"%d\" y=\"50\" font-size=\"13\">%s</text>\n",
                x, keys[i].colour, x + 20, keys[i].meaning);
}

double svg_begin(FILE *out, const char *title, double width, double height) {
    double zoom = BOARD_PIXELS / fmax(width, height);
    double across = ceil(fmax(width * zoom, LEAST_WIDTH)) + 2 * MARGIN;
    double down = ceil(height * zoom) + HEADER + MARGIN;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-family=\"sans-serif\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n"
            "<text x=\"%d\" y=\"26\" font-size=\"16\">",
            across, down, across, down, MARGIN);
    put_escaped(out, title, xml_entity);
    fputs("</text>\n", out);
    put_legend(out);
    fprintf(out, "<g transform=\"translate(%d %d) scale(%.9g)\">\n", MARGIN, HEADER, zoom);
    return 1 / zoom;
}

void svg_end(FILE *out) {
    fputs("</g>\n</svg>\n", out);
}
