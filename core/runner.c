#include "core/runner.h"

#include <pthread.h>
#include <stdlib.h>

/* The work may run this many units ahead of the one that is due. */
enum { LEAST_WINDOW = 1024, WINDOW_PER_WORKER = 32 };

typedef struct Slot {
    bool ready, previewed;
    Record record;
} Slot;

struct Crew {
    const Work *work;
    const Agency *agency;
    pthread_mutex_t lock;
    pthread_cond_t finished, delivered;
    size_t started, due; /* units due..started hold the slots at unit % window */
    size_t window, waiting_bytes;
    Slot *slots;
    int next_worker, working;
    bool stopped;
};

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

/* These four are called with the lock held. */

static bool has_units(const Crew *crew) {
    return crew->started < crew->work->units && !crew->stopped && !cancelled(crew->work);
}

static bool has_free_slot(const Crew *crew) {
    size_t most = crew->work->most_waiting_bytes;
    return crew->started - crew->due < crew->window && (!most || crew->waiting_bytes <= most);
}

static bool preview_one(Crew *crew) {
    for (size_t unit = crew->due; crew->work->preview && unit < crew->started; unit++) {
        Slot *slot = &crew->slots[unit % crew->window];
        if (!slot->ready || slot->previewed)
            continue;
        slot->previewed = true;
        pthread_mutex_unlock(&crew->lock);
        crew->work->preview(crew->work->context, unit, &slot->record);
        pthread_mutex_lock(&crew->lock);
        return true;
    }
    return false;
}

static void deliver_units(Crew *crew) {
    while (!crew->stopped && (crew->working || crew->due < crew->started)) {
        Slot *slot = &crew->slots[crew->due % crew->window];
        if (!slot->ready) {
            if (!preview_one(crew))
                pthread_cond_wait(&crew->finished, &crew->lock);
            continue;
        }
        size_t bytes = slot->record.size;
        pthread_mutex_unlock(&crew->lock);
        bool go_on = crew->work->deliver(crew->work->context, crew->due, &slot->record);
        record_free(&slot->record);
        pthread_mutex_lock(&crew->lock);
        slot->ready = false;
        crew->waiting_bytes -= bytes;
        crew->due += go_on;
        crew->stopped = !go_on;
        pthread_cond_broadcast(&crew->delivered);
    }
}

bool crew_has_units(Crew *crew) {
    pthread_mutex_lock(&crew->lock);
    bool has = has_units(crew);
    pthread_mutex_unlock(&crew->lock);
    return has;
}

static bool claim(Crew *crew, bool patient, size_t *unit) {
    pthread_mutex_lock(&crew->lock);
    while (patient && has_units(crew) && !has_free_slot(crew))
        pthread_cond_wait(&crew->delivered, &crew->lock);
    bool claimed = has_units(crew) && has_free_slot(crew);
    if (claimed)
        *unit = crew->started++;
    pthread_mutex_unlock(&crew->lock);
    return claimed;
}

bool crew_claim(Crew *crew, size_t *unit) {
    return claim(crew, false, unit);
}

void crew_hand_in(Crew *crew, size_t unit, const Record *record) {
    pthread_mutex_lock(&crew->lock);
    crew->slots[unit % crew->window] = (Slot){.ready = true, .record = *record};
    crew->waiting_bytes += record->size;
    if (unit == crew->due || crew->work->preview)
        pthread_cond_signal(&crew->finished);
    pthread_mutex_unlock(&crew->lock);
}

/* The threads are workers 0 to jobs - 1; one more serves the agency. */
static void *run_thread(void *context) {
    Crew *crew = context;
    const Work *work = crew->work;
    pthread_mutex_lock(&crew->lock);
    int worker = crew->next_worker++;
    pthread_mutex_unlock(&crew->lock);

    if (worker == work->jobs) {
        crew->agency->serve(crew->agency->context, crew);
    } else {
        for (size_t unit; claim(crew, true, &unit);) {
            Record record = {0};
            work->run(work->context, worker, unit, &record);
            crew_hand_in(crew, unit, &record);
        }
    }
    pthread_mutex_lock(&crew->lock);
    crew->working--;
    pthread_cond_signal(&crew->finished);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* If the system grants fewer threads, the work only takes longer. */
static bool run_crew(Crew *crew, pthread_t *threads, size_t wanted) {
    size_t count = 0;
    pthread_mutex_lock(&crew->lock);
    while (count < wanted && pthread_create(&threads[count], NULL, run_thread, crew) == 0)
        count++;
    crew->working = (int)count;
    deliver_units(crew);
    pthread_mutex_unlock(&crew->lock);

    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < crew->window; i++)
        record_free(&crew->slots[i].record);
    return count ? crew->due == crew->work->units : run_alone(crew->work);
}

bool work_run_with(const Work *work, const Agency *agency) {
    size_t count = (size_t)work->jobs;
    if (work->units <= count)
        count = work->units;
    else if (agency->workers)
        count++;
    if (count <= 1)
        return run_alone(work);

    Crew crew = {.work = work,
                 .agency = agency,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .finished = PTHREAD_COND_INITIALIZER,
                 .delivered = PTHREAD_COND_INITIALIZER,
                 .window = LEAST_WINDOW + WINDOW_PER_WORKER * (count + agency->workers)};
    crew.slots = calloc(crew.window, sizeof *crew.slots);
    pthread_t *threads = calloc(count, sizeof *threads);
    bool complete = crew.slots && threads ? run_crew(&crew, threads, count) : run_alone(work);
    free(threads);
    free(crew.slots);
    return complete;
}

bool work_run(const Work *work) {
    return work_run_with(work, &(Agency){0});
}
