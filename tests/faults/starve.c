/* Stands between the program and the library calls that take memory, by the linker's --wrap.
 * STARVE=N fails the Nth such call, and STARVE=N+ every later one too. STARVE=0 fails none, and
 * reports how many there were. */
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_long calls;
static long victim;
static bool lasting;

__attribute__((constructor)) static void read_order(void) {
    char *order = getenv("STARVE"), *rest = NULL;
    victim = order ? strtol(order, &rest, 10) : 0;
    lasting = rest && *rest == '+';
}

__attribute__((destructor)) static void report_calls(void) {
    if (!victim)
        fprintf(stderr, "allocations: %ld\n", atomic_load(&calls));
}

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
