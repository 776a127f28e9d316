/* Stands between the program and the library calls that take memory, by the linker's --wrap.
 *
 * Each line of standard input, "ORDER FOLDER", runs the program once in that folder, and is
 * answered with the exit code. What it prints goes to FOLDER.out and FOLDER.err. The order N fails
 * the Nth call, and N+ every later one too; 0 fails none, and reports how many there were. The runs
 * are forked, since AddressSanitizer takes ten times as long to start as they take to run. */
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sanitizer/lsan_interface.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BROKEN = 99, MOST_SECONDS = 60 };

static atomic_long calls;
static long victim;
static bool lasting;

static bool fails(void) {
    long call = ++calls;
    if (lasting ? call < victim : call != victim)
        return false;
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN: the linker chooses these names. */
#define WRAP(type, name, failure, parameters, arguments)                                           \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters {                                                                \
        return fails() ? failure : __real_##name arguments;                                        \
    }

int __real_main(int argc, char **argv);
int __wrap_main(int argc, char **argv);
size_t __sanitizer_get_current_allocated_bytes(void);

static void redirect(int descriptor, const char *folder, const char *ending) {
    char path[1100];
    snprintf(path, sizeof path, "%s.%s", folder, ending);
    if (dup2(open(path, O_RDWR | O_CREAT, 0600), descriptor) < 0)
        _exit(BROKEN);
}

static int run_starved(const char *order, const char *folder, int argc, char **argv) {
    redirect(STDIN_FILENO, folder, "in");
    redirect(STDOUT_FILENO, folder, "out");
    redirect(STDERR_FILENO, folder, "err");
    if (chdir(folder) != 0)
        return BROKEN;
    char *rest;
    victim = strtol(order, &rest, 10);
    lasting = *rest == '+';
    alarm(MOST_SECONDS);
    size_t held = __sanitizer_get_current_allocated_bytes();
    int code = __real_main(argc, argv);
    if (!victim)
        fprintf(stderr, "allocations: %ld\n", atomic_load(&calls));
    /* The search for leaks is slow, and mostly there is nothing to search. */
    bool holds_more = __sanitizer_get_current_allocated_bytes() != held;
    return holds_more && __lsan_do_recoverable_leak_check() ? BROKEN : code;
}

int __wrap_main(int argc, char **argv) {
    static char buffer[BUFSIZ];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    for (char order[32], folder[1024]; scanf("%31s %1023[^\n]", order, folder) == 2;) {
        int status = 0;
        pid_t child = fork();
        if (child == 0)
            _exit(run_starved(order, folder, argc, argv));
        if (child < 0 || waitpid(child, &status, 0) < 0)
            return BROKEN;
        printf("%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
        fflush(stdout);
    }
    return 0;
}

/* clang-format off */
WRAP(void *, malloc, NULL, (size_t size), (size))
WRAP(void *, calloc, NULL, (size_t count, size_t size), (count, size))
WRAP(void *, realloc, NULL, (void *old, size_t size), (old, size))
WRAP(FILE *, fopen, NULL, (const char *path, const char *mode), (path, mode))
WRAP(FILE *, fmemopen, NULL, (void *bytes, size_t size, const char *mode), (bytes, size, mode))
WRAP(FILE *, open_memstream, NULL, (char **text, size_t *size), (text, size))
WRAP(FILE *, tmpfile, NULL, (void), ())
WRAP(int, pthread_create, EAGAIN,
     (pthread_t *thread, const pthread_attr_t *kind, void *(*run)(void *), void *context),
     (thread, kind, run, context))
/* NOLINTEND */
