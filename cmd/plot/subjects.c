/* The charts that suit each kind of table. A kind is known by a column that only it fills. */
#include "cmd/plot/album.h"
#include "cmd/plot/derive.h"
#include "cmd/plot/hunt.h"

static bool is_adjusted(const Request *request) {
    return request->x.count || request->series.count || request->has_kind;
}

static void add_columns(Album *album, const Rows *rows, Wish wish, const char *const *names) {
    for (; *names; names++) {
        wish.y = data_column(rows->data, *names);
        album_add(album, rows, wish);
    }
}

/* Relative time compares series; a lone one would be a flat line at 1. */
static void add_times(Album *album, const Rows *rows, Wish wish) {
    Data *data = rows->data;
    Column *seconds = data_column(data, "seconds"), *given = data_column(data, "relative_time");
    wish.name = "time";
    wish.y = seconds ? &(Column){.name = "relative_time"} : given;
    const Chart *chart = album_add(album, rows, wish);
    if (!chart || !seconds)
        return;
    bool all_fastest = true;
    for (const Mark *mark = chart->marks; mark < chart_mark(chart, chart->series, 0); mark++)
        all_fastest &= !(mark->value > 1);
    album->count -= all_fastest;
    wish.name = all_fastest ? "time" : NULL;
    wish.y = seconds;
    album_add(album, rows, wish);
}

static void add_searches(Album *album, const Rows *rows, Wish wish) {
    add_columns(album, rows, wish, (const char *const[]){"generated", "checked", NULL});
    add_times(album, rows, wish);
    add_columns(album, rows, wish, (const char *const[]){"solutions", "nodes", "plies", NULL});
}

/* A file of queries: the work against the length of the answer, and that of the whole file. */
static void add_queries(Album *album, const Rows *rows, Wish wish) {
    Data *data = rows->data;
    add_columns(album, rows, wish, (const char *const[]){"generated", "checked", NULL});
    wish.y = data_column(data, "seconds");
    wish.name = "time";
    album_add(album, rows, wish);
    if (is_adjusted(&album->request))
        return;
    album->request.linear = true;
    album_add(album, rows,
              (Wish){data_column(data, "expanded"), "total_expanded",
                     "expanded states of all queries", .kind = CHART_BARS, .combine = COMBINE_SUM});
    album_add(album, rows,
              (Wish){wish.y, "total_time", "time of all queries", .kind = CHART_BARS,
                     .combine = COMBINE_SUM});
}

static void add_pacman_batches(Album *album, const Rows *rows, Wish wish) {
    add_columns(album, rows, wish,
                (const char *const[]){"win_rate", "mean_score", "mean_turns", NULL});
}

static void add_pacman_games(Album *album, const Rows *rows, Wish wish) {
    Data *data = rows->data;
    Wish scores = wish;
    scores.y = data_column(data, "score");
    scores.kind = album->request.x.count ? wish.kind : CHART_HISTOGRAM;
    album_add(album, rows, scores);
    if (album->request.has_kind)
        return;
    wish.y = derive_hits(data, "win_rate", data_column(data, "won"), "true");
    wish.combine = COMBINE_RATE;
    album_add(album, rows, wish);
}

static void add_hunts(Album *album, const Rows *rows, Wish wish) {
    Data *data = rows->data;
    bool batches = data_column(data, "median_catches");
    const char *const names[] = {batches ? "median_catches" : "catches",
                                 batches ? "median_turns" : "turns", NULL};
    if (is_adjusted(&album->request))
        add_columns(album, rows, wish, names);
    else
        hunt_charts(album, rows, data_column(data, names[0]), data_column(data, names[1]));
}

static void add_fox_matches(Album *album, const Rows *rows, Wish wish) {
    Data *data = rows->data;
    Column *wins = data_column(data, "hounds_wins"), *games = data_column(data, "games");
    wish.y = games ? derive_share(data, "hounds_win_rate", wins, games) : wins;
    wish.name = "hounds_wins";
    wish.title = "games won by the hounds";
    album_add(album, rows, wish);
    wish.name = wish.title = NULL;
    add_columns(album, rows, wish, (const char *const[]){"mean_plies", NULL});
}

static void add_fox_games(Album *album, const Rows *rows, Wish wish) {
    Data *data = rows->data;
    if (!data_column(data, "hounds_player"))
        return;
    Wish wins = wish;
    wins.y = derive_hits(data, "hounds_win_rate", data_column(data, "winner"), "hounds");
    wins.name = "hounds_wins";
    wins.title = "games won by the hounds";
    wins.combine = COMBINE_RATE;
    album_add(album, rows, wins);
    add_columns(album, rows, wish, (const char *const[]){"plies", NULL});
}

static const struct {
    const char *known_by; /* NULL for any other table */
    const char *x;
    ChartKind kind;
    void (*add)(Album *album, const Rows *rows, Wish wish);
} subjects[] = {
    {"median_catches", "prey", CHART_HEATMAP, add_hunts},
    {"catches", "prey", CHART_HEATMAP, add_hunts},
    {"win_rate", "ghosts", CHART_BARS, add_pacman_batches},
    {"score", "ghosts", CHART_BARS, add_pacman_games},
    {"hounds_wins", "fox_player", CHART_HEATMAP, add_fox_matches},
    {"game", "fox_player", CHART_HEATMAP, add_fox_games},
    {"expected", "expected", CHART_LINES, add_queries},
    {"instance", "cost", CHART_LINES, add_queries},
    {NULL, "n", CHART_LINES, add_searches},
};

bool album_fill(Album *album, const Rows *rows) {
    const Request *request = &album->request;
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        const char *known_by = subjects[i].known_by;
        if (known_by ? !data_column(rows->data, known_by) : album->count > 0)
            continue;
        Wish wish = {.x = subjects[i].x, .kind = request->x.count ? CHART_LINES : subjects[i].kind};
        if (!request->y.count) {
            subjects[i].add(album, rows, wish);
            continue;
        }
        for (size_t y = 0; y < request->y.count; y++) {
            wish.y = request->y.columns[y];
            album_add(album, rows, wish);
        }
        break;
    }
    return data_ok(rows->data);
}
