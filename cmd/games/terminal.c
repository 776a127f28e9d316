#include "cmd/games/terminal.h"

#include "core/error.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define ENTER_PAGE "\033[?1049h\033[?25l"
#define LEAVE_PAGE "\033[0m\033[?25h\033[?1049l"

/* The bytes of an arrow key come together; an Escape that stays alone this long is a key. */
#define ESCAPE_SECONDS 0.05

/* Ctrl-C, SIGTERM and SIGHUP only set console_cancel, so they end in terminal_close. */
static const int signals[] = {SIGQUIT, SIGILL,  SIGABRT, SIGFPE,  SIGBUS, SIGSEGV,
                              SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP};

static struct {
    FILE *screen; /* NULL while closed */
    int descriptor;
    bool has_keyboard;
    struct termios usual, immediate;
    struct sigaction usual_actions[COUNT_OF(signals)];
} terminal;

/* Safe in a signal handler. */
static bool set_mode(const struct termios *keys, const char *page) {
    if (terminal.has_keyboard)
        tcsetattr(STDIN_FILENO, TCSANOW, keys);
    return write(terminal.descriptor, page, strlen(page)) > 0;
}

/* Lets the signal do its usual work on a restored terminal. Only Ctrl-Z comes back from that. */
static void pass_on(int number) {
    int cause = errno;
    struct sigaction ours, plain = {.sa_handler = SIG_DFL};
    set_mode(&terminal.usual, LEAVE_PAGE);
    sigaction(number, &plain, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
    set_mode(&terminal.immediate, ENTER_PAGE);
    errno = cause;
}

bool terminal_is_screen(FILE *out) {
    const char *kind = getenv("TERM");
    return isatty(fileno(out)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool terminal_has_keyboard(void) {
    return isatty(STDIN_FILENO);
}

void terminal_open(FILE *screen) {
    fflush(screen);
    terminal.screen = screen;
    terminal.descriptor = fileno(screen);
    terminal.has_keyboard = tcgetattr(STDIN_FILENO, &terminal.usual) == 0;
    terminal.immediate = terminal.usual;
    terminal.immediate.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    terminal.immediate.c_cc[VMIN] = 1;
    terminal.immediate.c_cc[VTIME] = 0;
    struct sigaction action = {.sa_handler = pass_on, .sa_flags = SA_NODEFER | SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], NULL, &terminal.usual_actions[i]);
        if (terminal.usual_actions[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    set_mode(&terminal.immediate, ENTER_PAGE);
}

void terminal_close(void) {
    if (!terminal.screen)
        return;
    fflush(terminal.screen);
    /* Keys that were meant for the game must not reach the shell. */
    if (terminal.has_keyboard)
        tcflush(STDIN_FILENO, TCIFLUSH);
    set_mode(&terminal.usual, LEAVE_PAGE);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &terminal.usual_actions[i], NULL);
    terminal.screen = NULL;
}

void terminal_size(FILE *screen, int *columns, int *rows) {
    struct winsize size;
    if (ioctl(fileno(screen), TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row) {
        *columns = size.ws_col;
        *rows = size.ws_row;
    }
}

static int read_byte(double seconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, seconds > 0 ? (int)ceil(seconds * 1000) : 0) <= 0)
        return KEY_NONE;
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_END;
}

int terminal_key(double seconds) {
    int key = read_byte(seconds);
    if (key != '\033')
        return key;
    int next = read_byte(ESCAPE_SECONDS);
    if (next != '[' && next != 'O')
        return next < 0 ? key : next;
    do /* past the numbers that tell of Shift and Ctrl */
        next = read_byte(ESCAPE_SECONDS);
    while (next >= '0' && next <= ';');
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    return next >= 'A' && next <= 'D' ? arrows[next - 'A'] : KEY_NONE;
}
