#include "views/game.h"

#include "views/escape.h"

#include <string.h>

const char *name_side(const sk_game *game, int side) {
    return game->sides[side] ? game->sides[side] : side ? "second" : "first";
}

char *name_move(const sk_game *game, int32_t move, char text[GAME_NAME_BYTES]) {
    if (game->move_name)
        game->move_name(game->rules.data, move, text, GAME_NAME_BYTES);
    else
        snprintf(text, GAME_NAME_BYTES, "%d", move);
    return text;
}

const char *name_winner(const sk_game *game, sk_value value, bool exact) {
    if (is_win(value))
        return name_side(game, value < 0);
    return exact && value == 0 ? "draw" : NULL;
}

char *name_value(const sk_game *game, sk_value value, char text[GAME_NAME_BYTES]) {
    if (value == VALUE_OPEN || value == -VALUE_OPEN)
        snprintf(text, GAME_NAME_BYTES, "%cinf", value < 0 ? '-' : '+');
    else if (is_win(value))
        snprintf(text, GAME_NAME_BYTES, "%s in %d", name_side(game, value < 0),
                 plies_to_win(value));
    else
        snprintf(text, GAME_NAME_BYTES, "%d", value);
    return text;
}

void put_ratings_json(FILE *out, const sk_game *game, const GameResult *result) {
    char text[GAME_NAME_BYTES];
    putc('[', out);
    for (size_t i = 0; i < result->rating_count; i++) {
        Rating rating = result->ratings[i];
        const char *winner = name_winner(game, rating.value, rating.exact);
        fputs(i ? ",{\"move\":" : "{\"move\":", out);
        put_json_string(out, name_move(game, rating.move, text));
        fputs(",\"winner\":", out);
        if (winner)
            put_json_string(out, winner);
        else
            fputs("null", out);
        snprintf(text, sizeof text, "%d", plies_to_win(rating.value));
        fprintf(out, ",\"plies\":%s,\"value\":%d,\"estimate\":%s}",
                is_win(rating.value) ? text : "null", rating.value,
                rating.exact ? "false" : "true");
    }
    putc(']', out);
}

void print_ratings(FILE *out, const sk_game *game, const GameResult *result) {
    char text[GAME_NAME_BYTES];
    int width = (int)strlen("move");
    for (size_t i = 0; i < result->rating_count; i++) {
        int length = (int)strlen(name_move(game, result->ratings[i].move, text));
        width = length > width ? length : width;
    }
    fprintf(out, "%-*s  value\n", width, "move");
    for (size_t i = 0; i < result->rating_count; i++) {
        Rating rating = result->ratings[i];
        put_text(out, name_move(game, rating.move, text));
        fprintf(out, "%*s  ", width - (int)strlen(text), "");
        put_text(out,
                 rating.exact && !rating.value ? "draw" : name_value(game, rating.value, text));
        fputs(rating.exact ? "\n" : " (estimate)\n", out);
    }
}
