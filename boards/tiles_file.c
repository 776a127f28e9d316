#include "boards/tiles_file.h"

#include "core/text.h"

#include <string.h>

#define SEPARATORS " \t,;/[]\""

bool arrangement_parse(Arrangement *arrangement, const char *text, Error *why) {
    int64_t numbers[TILES_MAX];
    int count = 0;
    for (int64_t number; *(text += strspn(text, SEPARATORS)); count++) {
        const char *word = text;
        if (!scan_integer(&text, &number) || (*text && !strchr(SEPARATORS, *text)))
            return refuse(why, "'%.*s' is not a tile's number; the blank is 0",
                          (int)strcspn(word, SEPARATORS), word);
        numbers[count % TILES_MAX] = number;
    }
    if (count != 9 && count != TILES_MAX)
        return refuse(why, "%d numbers, where a 3 x 3 puzzle has 9 and a 4 x 4 puzzle 16", count);

    TileBoard board = 0;
    bool seen[TILES_MAX] = {false};
    for (int cell = 0; cell < count; cell++) {
        if (numbers[cell] < 0 || numbers[cell] >= count)
            return refuse(why, "tile %lld is not one of 0 to %d", (long long)numbers[cell],
                          count - 1);
        if (seen[numbers[cell]])
            return refuse(why, "tile %d comes twice", (int)numbers[cell]);
        seen[numbers[cell]] = true;
        board |= (TileBoard)numbers[cell] << 4 * cell;
    }
    *arrangement = (Arrangement){count == 9 ? 3 : 4, board};
    return true;
}

bool arrangements_add(Arrangements *list, Arrangement arrangement, Budget *budget) {
    if (!budget_reserve(budget, &list->boards, &list->room, list->count + 1, sizeof(TileBoard)))
        return false;
    list->side = arrangement.side;
    list->boards[list->count++] = arrangement.board;
    return true;
}

bool arrangements_read(Arrangements *list, Lines *lines) {
    while (lines_next_filled(lines)) {
        lines->text[strcspn(lines->text, "#")] = '\0';
        if (!lines->text[strspn(lines->text, SEPARATORS)])
            continue;
        Arrangement next;
        Error why = {0};
        if (!arrangement_parse(&next, lines->text, &why))
            return lines_refuse(lines, "%s", why.message);
        if (list->count && next.side != list->side)
            return lines_refuse(lines, "a %d x %d puzzle after %d x %d ones; a file has one size",
                                next.side, next.side, list->side, list->side);
        if (!arrangements_add(list, next, lines->budget))
            return false;
    }
    return list->count ? lines_ok(lines) : lines_refuse(lines, "the file has no puzzle");
}
