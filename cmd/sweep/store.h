/* The file of a sweep. A finished run is appended at once, so that it survives any end of the
 * process. Last, the file is replaced by one with the runs in order and their relative times. */
#ifndef CMD_SWEEP_STORE_H
#define CMD_SWEEP_STORE_H

#include "cmd/sweep/results.h"
#include "core/lines.h"

typedef struct Store {
    const char *path;
    Results *results;
    Error *error;
    bool is_stream; /* a pipe or a device, which is written once, at the end */
    FILE *file;     /* NULL until a run has finished: before that, an old file stays as it is */
    size_t columns; /* in its header */
} Store;

typedef enum { STORE_NEW, STORE_FORCE, STORE_RESUME } StoreMode;

/* With STORE_RESUME, puts the finished runs of the file into `results`. */
bool store_open(Store *store, const char *path, StoreMode mode, Results *results, Error *error);
bool store_add(Store *store, size_t run);
/* After an error it leaves the file as it is. */
bool store_close(Store *store);

/* The finished runs of a table that these same options made; whole lines only. */
bool resume_read(Results *results, Lines *lines);

#endif
