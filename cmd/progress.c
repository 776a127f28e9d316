#include "cmd/progress.h"

#include "core/budget.h"
#include "views/escape.h"

#include <stdarg.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, SHORT_BAR_WIDTH = 20 };

/* Only the main thread finds a terminal here, so runs on other threads cannot disturb its line. */
static _Thread_local struct {
    bool on_terminal, visible;
    double started, due;
} progress;

void progress_open(void) {
    progress.on_terminal = isatty(STDERR_FILENO);
    progress.started = clock_seconds();
    progress.due = progress.started + 1;
}

static bool progress_is_due(void) {
    return progress.on_terminal && clock_seconds() >= progress.due;
}

void progress_show(const char *format, ...) {
    if (!progress_is_due())
        return;
    char line[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    putc('\r', stderr);
    put_text(stderr, line);
    fputs("\033[K", stderr);
    progress.visible = true;
    progress.due = clock_seconds() + 0.1;
}

static void fill_bar(char *bar, int width, double done, double total) {
    for (int i = 0; i < width; i++)
        bar[i] = (i + 1) * total <= done * width ? '#' : '-';
}

void progress_bar(double done, double total) {
    if (!progress_is_due() || done <= 0)
        return;
    char bar[BAR_WIDTH + 1] = "";
    fill_bar(bar, BAR_WIDTH, done, total);
    long left = (long)((clock_seconds() - progress.started) * (total - done) / done);
    progress_show("[%s] %.0f%%, about %ld:%02ld:%02ld left", bar, 100 * done / total, left / 3600,
                  left / 60 % 60, left % 60);
}

bool progress_is_wanted(void) {
    return progress.on_terminal;
}

void progress_steps(size_t done, size_t total, const char *note) {
    char bar[SHORT_BAR_WIDTH + 1] = "";
    fill_bar(bar, SHORT_BAR_WIDTH, (double)done, (double)total);
    progress.due = 0;
    progress_show("[%s] %zu/%zu  %s", bar, done, total, note);
}

void progress_clear(void) {
    if (progress.visible)
        fputs("\r\033[K", stderr);
    progress.visible = false;
}
