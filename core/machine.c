#define _GNU_SOURCE /* NOLINT: the name that libc asks for, for sched_getaffinity */
#include "core/machine.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A control group is bound by its own limit and by those of all the groups above it. */
static size_t least_limit(size_t least, const char *root, char *group, const char *file) {
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char path[1200], text[32];
        snprintf(path, sizeof path, "%s%s/%s", root, group, file);
        FILE *limit = fopen(path, "r");
        if (!limit)
            continue;
        /* "max" reads as 0: no limit. */
        size_t bytes = fgets(text, sizeof text, limit) ? strtoull(text, NULL, 10) : 0;
        if (bytes && bytes < least)
            least = bytes;
        fclose(limit);
    }
    return least;
}

size_t machine_memory(void) {
    size_t bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    FILE *groups = fopen("/proc/self/cgroup", "r");
    if (!groups)
        return bytes;
    char line[1024];
    while (fgets(line, sizeof line, groups)) {
        line[strcspn(line, "\n")] = '\0';
        char *version1 = strstr(line, ":memory:");
        if (version1)
            bytes = least_limit(bytes, "/sys/fs/cgroup/memory", version1 + strlen(":memory:"),
                                "memory.limit_in_bytes");
        else if (strncmp(line, "0::", 3) == 0)
            bytes = least_limit(bytes, "/sys/fs/cgroup", line + 3, "memory.max");
    }
    fclose(groups);
    return bytes;
}

int machine_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}
