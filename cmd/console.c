#include "cmd/console.h"

#include "cmd/ranks.h"
#include "core/budget.h"
#include "core/record.h"
#include "views/escape.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, SHORT_BAR_WIDTH = 20 };

atomic_int console_cancel;

/* Only the main thread finds a terminal here, so runs on other threads cannot disturb its line. */
static _Thread_local struct {
    bool on_terminal, visible;
    double started, due;
} progress;

static int output_failure; /* the errno of the first failed write */

/* Makes a descriptor one on which every write fails. Safe in a signal handler. */
static void block_up(int descriptor) {
    int dead_end = open("/dev/null", O_RDONLY);
    if (dead_end != descriptor) {
        dup2(dead_end, descriptor);
        close(dead_end);
    }
}

/* A signal that comes again a second or more later finds the program stuck. If that is on a reader
 * who takes no more, it can still end in good order; else, as in a plug-in, the alarm ends it. */
static void cancel(int signal) {
    static _Atomic double first;
    int cause = errno;
    if (!atomic_load(&console_cancel)) {
        first = clock_seconds();
        atomic_store(&console_cancel, 1);
    } else if (clock_seconds() >= first + 1) {
        block_up(STDOUT_FILENO);
        alarm(2);
    }
    errno = cause;
}

void console_open(void) {
    /* Else a file that we open would take the number, and get the text that is meant for it. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            block_up(descriptor);
    struct sigaction action = {.sa_handler = cancel, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as under nohup */
        sigaction(SIGHUP, &action, NULL);
    /* A closed pipe or a file too large is a failed write like any other. */
    action.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
    progress.on_terminal = isatty(STDERR_FILENO);
    progress.started = clock_seconds();
    progress.due = progress.started + 1;
}

bool console_output_works(void) {
    if (!output_failure && ferror(stdout))
        output_failure = errno ? errno : EIO;
    return !output_failure;
}

bool console_flush(FILE *out) {
    bool flushed = fflush(out) == 0;
    return out == stdout ? console_output_works() : flushed;
}

int console_close(int code) {
    progress_clear();
    if (console_flush(stdout))
        return code;
    /* Ctrl-C also ends the other programs of a pipeline. */
    if (console_cancel && (output_failure == EPIPE || output_failure == EBADF))
        return EXIT_INTERRUPTED;
    /* Whoever closed the pipe has seen all that they wanted. */
    if (output_failure != EPIPE)
        fprintf(stderr, "search: cannot write the output: %s\n", strerror(output_failure));
    return EXIT_SYSTEM;
}

int exit_code_of(sk_status status) {
    if (status == SK_INTERRUPTED)
        return EXIT_INTERRUPTED;
    if (status == SK_UNSOLVABLE)
        return EXIT_NO;
    return status_is_limit(status) ? EXIT_LIMIT : EXIT_DONE;
}

static void say(const char *prefix, const char *message) {
    progress_clear();
    console_flush(stdout);
    fputs(prefix, stderr);
    put_text(stderr, message);
    putc('\n', stderr);
}

int console_fail(const Error *error) {
    say("search: ", error->message);
    return (int)error->kind;
}

void console_warn(const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    say("search: warning: ", warning.message);
}

/* mpirun gives its ranks a terminal even if its own output goes to a file. */
bool console_has_colour(FILE *out) {
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           ranks_count() == 1 && isatty(fileno(out));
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
