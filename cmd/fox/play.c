/* search fox --play: a game in the terminal, a line at a time, so that it also works from a pipe.
 */
#include "cmd/fox/fox.h"

#include "core/lines.h"
#include "core/text.h"
#include "views/escape.h"
#include "views/fox.h"

#include <string.h>
#include <unistd.h>

/* A hint is perfect if that takes well under a second, and otherwise the result of this search. */
enum { HINT_PLACINGS_MAX = 20000000 };
#define HINT_PLAYER "alphabeta:10"

typedef struct Session {
    Unit *unit;
    FILE *out;
    Lines input;
    bool over; /* the user has quit, or nothing more can be read or written */
    FoxMind *mind;
    FoxPlayer players[2];
    int64_t wins[2];

    FoxBoard board;
    FoxPosition history[FOX_PLIES_MAX + 1];
    size_t ply;
} Session;

static bool is_human(const Session *session, int side) {
    return !session->players[side].count;
}

/* The next line that the user types; NULL once the session is over. */
static const char *ask(Session *session, const char *prompt) {
    fputs(prompt, session->out);
    session->over = !console_flush(session->out) || !lines_next(&session->input);
    const char *line = session->over ? "" : session->input.text;
    line += strspn(line, " \t");
    /* A terminal has shown the line already. */
    if (session->over || !isatty(STDIN_FILENO)) {
        put_text(session->out, line);
        putc('\n', session->out);
    }
    session->over |= names_alike(line, "quit") || names_alike(line, "q");
    return session->over ? NULL : line;
}

/* The place of the word that the user picks, by its name or its number from 1. */
static size_t pick(Session *session, const char *prompt, const char *const *words, size_t count) {
    for (const char *line; (line = ask(session, prompt));) {
        for (size_t i = 0; i < count; i++)
            if (names_alike(line, words[i]) || (line[0] == (char)('1' + i) && !line[1]))
                return i;
        fprintf(session->out, "Type a number from 1 to %zu, or quit.\n", count);
    }
    return 0;
}

static void run_menu(Session *session) {
    static const char *const sides[] = {"fox", "hounds", "two"};
    static const char *const levels[] = {"easy", "medium", "hard", "perfect"};
    fputs("  1  You are the fox\n  2  You are the hounds\n  3  Two people\n", session->out);
    size_t side = pick(session, "Your choice: ", sides, COUNT_OF(sides));
    if (session->over || side > SIDE_HOUNDS)
        return;
    putc('\n', session->out);
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        fprintf(session->out, "  %zu  %s\n", i + 1, levels[i]);
    size_t level = pick(session, "Your opponent: ", levels, COUNT_OF(levels));
    fox_player_parse(&session->players[!side], levels[level], !side, session->unit->error);
}

static void draw(const Session *session) {
    const FoxPosition *position = &session->history[session->ply];
    bool keys = position->side == SIDE_FOX && is_human(session, SIDE_FOX) &&
                !fox_outcome(&session->board, position);
    putc('\n', session->out);
    draw_fox_board(session->out, &session->board, position, keys, console_has_colour(session->out));
}

static void print_help(FILE *out) {
    fputs("The fox (F) wins on the top rank, or when the hounds (H) cannot move. The hounds win "
          "when\n"
          "the fox cannot move. Pieces step diagonally, the hounds only down; nothing jumps.\n"
          "  1 2 3 4  move the fox up-left, up-right, down-left, down-right\n"
          "  d2       move to that square\n"
          "  b8-a7    move that piece\n"
          "  hint     suggest a move\n"
          "  undo     take back your last move\n"
          "  help     show this again\n"
          "  quit     end the game\n",
          out);
}

/* NULL if solving would take too long, or more memory than there is. */
static const FoxTable *solve_for_hint(const Session *session, const FoxPosition *position) {
    Layers layers;
    layers_measure(&layers, &session->board, position);
    if (layers.total > HINT_PLACINGS_MAX && !fox_table_covers(session->mind->opening, position))
        return NULL;
    const FoxTable *table = fox_mind_solve(session->mind, &session->board, position);
    if (session->unit->budget->stop == SK_MEMORY_LIMIT)
        session->unit->budget->stop = SK_RUNNING;
    return table;
}

static void give_hint(const Session *session, const FoxTurn *turn) {
    const FoxTable *table = solve_for_hint(session, &turn->position);
    FoxPlayer adviser;
    fox_player_parse(&adviser, table ? "perfect" : HINT_PLAYER, turn->position.side,
                     session->unit->error);
    char move[FOX_NAME_BYTES];
    name_fox_move(turn->moves[fox_choose(&adviser, turn, session->mind)].id, move);
    if (session->unit->budget->stop)
        return;
    fprintf(session->out, "Hint: %s. ", move);
    if (!table) {
        fputs("That is an estimate: the game is too large to solve just now.\n", session->out);
        return;
    }
    sk_value value = fox_table_value(table, &session->board, &turn->position);
    fprintf(session->out, "With perfect play the %s in %d %s.\n",
            value > 0 ? "fox wins" : "hounds win", plies_to_win(value),
            plies_to_win(value) == 1 ? "ply" : "plies");
}

/* Goes back to the last position in which a person was to move. */
static bool undo(Session *session) {
    for (size_t ply = session->ply; ply--;)
        if (is_human(session, session->history[ply].side)) {
            session->ply = ply;
            return true;
        }
    fputs("There is no move to take back.\n", session->out);
    return false;
}

static int place_of_move(const Session *session, const FoxTurn *turn, const char *line) {
    Error error = {0};
    int32_t move;
    if (fox_parse_move(&session->board, &turn->position, line, &move, &error))
        for (int place = 0; place < turn->count; place++)
            if (turn->moves[place].id == move)
                return place;
    fputs("Not a move: ", session->out);
    put_text(session->out, error.message);
    fputs(". Try again, or type help.\n", session->out);
    return -1;
}

/* The place of the person's move; -1 after an undo, or when the session is over. */
static int ask_for_move(Session *session, const FoxTurn *turn) {
    const char *prompt = turn->position.side == SIDE_FOX ? "Fox to move: " : "Hounds to move: ";
    draw(session);
    for (const char *line; (line = ask(session, prompt));) {
        if (names_alike(line, "help") || strcmp(line, "?") == 0) {
            print_help(session->out);
        } else if (names_alike(line, "hint")) {
            give_hint(session, turn);
        } else if (names_alike(line, "undo")) {
            if (undo(session))
                break;
        } else if (*line) {
            int place = place_of_move(session, turn, line);
            if (place >= 0)
                return place;
        }
    }
    return -1;
}

static void take_turn(Session *session) {
    FoxTurn turn;
    fox_turn_open(&turn, &session->board, &session->history[session->ply]);
    int side = turn.position.side;
    int place = is_human(session, side) ? ask_for_move(session, &turn)
                                        : fox_choose(&session->players[side], &turn, session->mind);
    session->over |= budget_spent(session->unit->budget);
    if (session->over || place < 0)
        return;
    char move[FOX_NAME_BYTES];
    fprintf(session->out, "The %s %s.\n", side == SIDE_FOX ? "fox plays" : "hounds play",
            name_fox_move(turn.moves[place].id, move));
    session->history[++session->ply] = turn.next[place];
}

static void play_game(Session *session) {
    session->board = fox_board_of_game(session->unit->job, &session->mind->random);
    session->history[session->ply = 0] = session->board.start;
    while (!session->over && !fox_outcome(&session->board, &session->history[session->ply]))
        take_turn(session);
    if (session->over)
        return;
    const FoxPosition *end = &session->history[session->ply];
    int winner = fox_outcome(&session->board, end) < 0;
    session->wins[winner]++;
    draw(session);
    fputs(winner == SIDE_HOUNDS ? "The hounds win: the fox cannot move.\n"
          : end->fox.rank == session->board.size - 1
              ? "The fox wins: it has reached the top rank.\n"
              : "The fox wins: the hounds cannot move.\n",
          session->out);
}

static void offer_another(Session *session) {
    for (const char *line; (line = ask(session, "Another game? (y/n) "));) {
        session->over = names_alike(line, "n") || names_alike(line, "no");
        if (session->over || names_alike(line, "y") || names_alike(line, "yes"))
            return;
    }
}

static void run_session(Session *session) {
    const Options *options = &session->unit->job->options;
    fputs("Fox and hounds. Type help for the rules and the commands.\n", session->out);
    if (!option_present(options, "fox-player") && !option_present(options, "hounds-player")) {
        putc('\n', session->out);
        run_menu(session);
    }
    while (!session->over) {
        play_game(session);
        if (!session->over)
            offer_another(session);
    }
}

static void run_play(Unit *unit) {
    const Job *job = unit->job;
    const FoxInstance *instance = job->instance;
    double started = clock_seconds();
    /* The dialogue keeps out of the way of a record for programs. */
    Session session = {unit, job->text ? job->text : stderr, .mind = fox_mind_of(unit),
                       .players = {instance->players[0], instance->players[1]}};
    if (lines_open(&session.input, "-", unit->budget, unit->error) && session.mind) {
        session.mind->random = unit->random;
        run_session(&session);
        if (unit->budget->stop == SK_MEMORY_LIMIT)
            fox_report_need(job, &session.mind->table, unit->record);
    }
    lines_close(&session.input);
    record_status(unit->record, unit->budget->stop ? unit->budget->stop : SK_FINISHED);
    record_integer(unit->record, "fox_wins", session.wins[SIDE_FOX]);
    record_integer(unit->record, "hounds_wins", session.wins[SIDE_HOUNDS]);
    unit_record_usage(unit, clock_seconds() - started);
}

static void show_score(const Job *job, const Record *record, FILE *out) {
    if (status_is_limit(record_get_status(record)))
        job_show_fields(job, record, out);
    else
        fprintf(out, "Games won: fox %d, hounds %d.\n", (int)record_get_integer(record, "fox_wins"),
                (int)record_get_integer(record, "hounds_wins"));
}

const Mode fox_play_mode = {.run = run_play, .show = show_score};
