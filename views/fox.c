#include "views/fox.h"

#include "views/colour.h"

#define COLOUR_HOUND "1;36"

static void draw_square(FILE *out, const FoxPosition *position, Square square, bool keys,
                        bool colour) {
    char mark[] = ".";
    for (int direction = 0; keys && direction < 4; direction++)
        if (same_square(step_from(position->fox, direction), square))
            mark[0] = (char)('1' + direction);
    if (same_square(position->fox, square))
        put_coloured(out, colour, COLOUR_ANSWER, "F");
    else if (has_hound(position, square))
        put_coloured(out, colour, COLOUR_HOUND, "H");
    else
        fputs(mark, out);
}

void draw_fox_board(FILE *out, const FoxBoard *board, const FoxPosition *position, bool keys,
                    bool colour) {
    for (int rank = board->size; rank--;) {
        fprintf(out, "%2d", rank + 1);
        for (int file = rank % 2; file < board->size; file += 2) {
            fputs(file ? file == 1 ? "    " : "   " : "  ", out);
            draw_square(out, position, square_at(file, rank), keys, colour);
        }
        putc('\n', out);
    }
    fputs("   ", out);
    for (int file = 0; file < board->size; file++)
        fprintf(out, " %c", 'a' + file);
    fputs("\n\n", out);
}
