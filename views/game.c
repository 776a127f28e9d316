#include "views/game.h"

#include "views/dot.h"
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

static char *name_value(const sk_game *game, sk_value value, char text[GAME_NAME_BYTES]) {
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

/* A leaf's value is its own, wherever it lies; any other is a bound outside its window. */
static const char *relation(const TreeNode *node) {
    if (node->kind == NODE_ENDED || node->kind == NODE_EVALUATED)
        return "=";
    return node->value <= node->alpha ? "<=" : node->value >= node->beta ? ">=" : "=";
}

static const char *const kind_names[] = {[NODE_ENDED] = "game over",
                                         [NODE_EVALUATED] = "estimate",
                                         [NODE_IN_TABLE] = "from the table",
                                         [NODE_CUT_OFF] = "cut off"};

/* The node's value, then `gap`, then how it was found. */
static void describe(FILE *out, const sk_game *game, const TreeNode *node, const char *gap,
                     void (*put)(FILE *out, const char *text)) {
    char text[GAME_NAME_BYTES];
    if (node->kind != NODE_CUT_OFF) {
        fprintf(out, "%s ", relation(node));
        put(out, name_value(game, node->value, text));
        fputs(gap, out);
    }
    if (node->kind != NODE_SEARCHED) {
        fputs(kind_names[node->kind], out);
        return;
    }
    fputs(node->side ? "min" : "max", out);
    if (node->alpha == -VALUE_OPEN && node->beta == VALUE_OPEN)
        return;
    fputs(" [", out);
    put(out, name_value(game, node->alpha, text));
    fputs(", ", out);
    put(out, name_value(game, node->beta, text));
    putc(']', out);
}

void print_game_tree(FILE *out, const sk_game *game, const GameTree *tree, Budget *budget) {
    char text[GAME_NAME_BYTES];
    for (size_t i = 0; i < tree->count && budget_may_write(budget); i++) {
        const TreeNode *node = &tree->nodes[i];
        for (int32_t ply = 0; ply < node->ply; ply++)
            fputs("|  ", out);
        put_text(out, node->ply ? name_move(game, node->move, text) : "start");
        putc(' ', out);
        describe(out, game, node, "  ", put_text);
        putc('\n', out);
    }
}

static void put_dot_node(FILE *out, const sk_game *game, const GameTree *tree, size_t i,
                         const char *style) {
    const sk_problem *rules = &game->rules;
    const TreeNode *node = &tree->nodes[i];
    char text[GAME_NAME_BYTES];
    fprintf(out, "  n%zu [label=\"", i);
    if (rules->name) {
        rules->name(rules->data, tree->states + i * rules->state_size, text, sizeof text);
        put_dot(out, text);
        fputs("\\n", out);
    }
    describe(out, game, node, "\\n", put_dot);
    fprintf(out, "\", shape=%s%s];\n", node->side ? "ellipse" : "box", style);
}

void print_game_dot(FILE *out, const sk_game *game, const GameTree *tree, const Path *line,
                    Budget *budget) {
    char text[GAME_NAME_BYTES];
    fputs("digraph game {\n  rankdir=LR;\n  ordering=out;\n  nodesep=0.1;\n"
          "  node [fontname=Helvetica, fontsize=10];\n  edge [fontname=Helvetica, fontsize=10];\n",
          out);
    size_t end_of_line = 0;
    for (size_t i = 0; i < tree->count && budget_may_write(budget); i++) {
        const TreeNode *node = &tree->nodes[i];
        size_t parent = i;
        while (parent && tree->nodes[parent].ply >= node->ply)
            parent--;
        if (i && parent == end_of_line && (size_t)node->ply <= line->length &&
            node->move == line->moves[node->ply - 1].id)
            end_of_line = i;
        const char *style = node->kind == NODE_CUT_OFF
                                ? ", style=dashed, color=gray50, fontcolor=gray50"
                            : end_of_line == i ? ", " DOT_SOLUTION
                                               : "";
        put_dot_node(out, game, tree, i, style);
        if (!i)
            continue;
        fprintf(out, "  n%zu -> n%zu [label=\"", parent, i);
        put_dot(out, name_move(game, node->move, text));
        fprintf(out, "\"%s];\n", style);
    }
    fputs("}\n", out);
}
