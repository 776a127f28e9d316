#include "core/runner.h"

#include <pthread.h>
#include <stdlib.h>

/* Workers may run this many units ahead of the one that is due. */
enum { WINDOW = 1024 };

typedef struct Crew {
    const Work *work;
    pthread_mutex_t lock;
    pthread_cond_t finished, delivered;
    size_t started, due; /* units due..started hold the slots at unit % WINDOW */
    int next_worker, working;
    bool stopped;
    bool ready[WINDOW];
    Record records[WINDOW];
} Crew;

static bool cancelled(const Work *work) {
    return work->cancel && atomic_load(work->cancel);
}

static bool run_alone(const Work *work) {
    Record record = {0};
    size_t unit = 0;
    for (; unit < work->units && !cancelled(work); unit++) {
        record_clear(&record);
        work->run(work->context, 0, unit, &record);
        if (!work->deliver(work->context, unit, &record))
            break;
    }
    record_free(&record);
    return unit == work->units;
}

static void *run_units(void *context) {
    Crew *crew = context;
    const Work *work = crew->work;
    pthread_mutex_lock(&crew->lock);
    int worker = crew->next_worker++;
    while (crew->started < work->units && !crew->stopped && !cancelled(work)) {
        if (crew->started - crew->due == WINDOW) {
            pthread_cond_wait(&crew->delivered, &crew->lock);
            continue;
        }
        size_t unit = crew->started++;
        pthread_mutex_unlock(&crew->lock);
        work->run(work->context, worker, unit, &crew->records[unit % WINDOW]);
        pthread_mutex_lock(&crew->lock);
        crew->ready[unit % WINDOW] = true;
        if (unit == crew->due)
            pthread_cond_signal(&crew->finished);
    }
    crew->working--;
    pthread_cond_signal(&crew->finished);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Called with the lock held. */
static void deliver_units(Crew *crew) {
    while (!crew->stopped && (crew->working || crew->due < crew->started)) {
        size_t slot = crew->due % WINDOW;
        if (!crew->ready[slot]) {
            pthread_cond_wait(&crew->finished, &crew->lock);
            continue;
        }
        pthread_mutex_unlock(&crew->lock);
        bool go_on = crew->work->deliver(crew->work->context, crew->due, &crew->records[slot]);
        record_free(&crew->records[slot]);
        pthread_mutex_lock(&crew->lock);
        crew->ready[slot] = false;
        crew->due += go_on;
        crew->stopped = !go_on;
        pthread_cond_broadcast(&crew->delivered);
    }
}

bool work_run(const Work *work) {
    size_t jobs = (size_t)work->jobs < work->units ? (size_t)work->jobs : work->units;
    pthread_t *threads = jobs > 1 ? calloc(jobs, sizeof *threads) : NULL;
    if (!threads)
        return run_alone(work);

    Crew crew = {.work = work,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .finished = PTHREAD_COND_INITIALIZER,
                 .delivered = PTHREAD_COND_INITIALIZER};
    /* If the system grants fewer threads, the work only takes longer. */
    size_t count = 0;
    pthread_mutex_lock(&crew.lock);
    while (count < jobs && pthread_create(&threads[count], NULL, run_units, &crew) == 0)
        count++;
    crew.working = (int)count;
    deliver_units(&crew);
    pthread_mutex_unlock(&crew.lock);

    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    for (size_t slot = 0; slot < WINDOW; slot++)
        record_free(&crew.records[slot]);
    free(threads);
    return count ? crew.due == work->units : run_alone(work);
}
