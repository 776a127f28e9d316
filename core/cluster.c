#include "core/cluster.h"

#include <time.h>

/* The leader only ever answers. Its answer comes under the tag that the request names, one for each
 * thread of a rank. A request for a unit carries the result of the one before. */
enum { LEADER = 0, REQUESTS = 0, FIRST_ANSWERS = 1 };
typedef enum { ASK_FOR_UNIT, ASK_FOR_SHARED, LEAVE, LEAVE_FAILED } Request;

enum { LONGEST_NAP_MICROSECONDS = 1000 };

/* MPI's own waiting spins, and would take a core from the work. */
static void nap(long *microseconds) {
    if (*microseconds < LONGEST_NAP_MICROSECONDS)
        *microseconds += *microseconds / 4 + 10;
    nanosleep(&(struct timespec){.tv_nsec = *microseconds * 1000}, NULL);
}

/* A record as one value of another. */
static void enclose(Record *letter, const Record *record) {
    record_data(letter, "enclosed", VALUE_BYTES, 1, record->bytes, record->size);
    record_bool(letter, "lost", record->lost);
}

static bool unwrap(const Record *letter, Record *record) {
    const Value *value = record_find(letter, "enclosed");
    if (value) {
        char *bytes = letter->bytes + ((const char *)value_data(value) - letter->bytes);
        record_clear(record);
        record_append(record, &(Record){.bytes = bytes,
                                        .size = value->data_bytes,
                                        .lost = record_get_integer(letter, "lost")});
    }
    return value != NULL;
}

/* The leader's side. */

typedef struct Desk {
    Cluster *cluster;
    Crew *crew; /* NULL once the work is over */
    size_t units, handed_out;
} Desk;

static void exchange_units(Desk *desk, const Record *request, Record *answer) {
    Record result = {0};
    if (unwrap(request, &result)) {
        crew_hand_in(desk->crew, (size_t)record_get_integer(request, "unit"), &result);
        desk->handed_out--;
    }
    /* A rank that counts other units has read other input. */
    if ((size_t)record_get_integer(request, "units") != desk->units)
        return;
    size_t unit;
    if (crew_claim(desk->crew, &unit)) {
        record_integer(answer, "unit", (int64_t)unit);
        desk->handed_out++;
    } else {
        record_bool(answer, "ask again", crew_has_units(desk->crew));
    }
}

/* False if no request was waiting. */
static bool answer_request(Desk *desk) {
    Cluster *cluster = desk->cluster;
    Record request = {0}, answer = {0};
    int sender;
    if (!post_collect(&cluster->post, REQUESTS, &request, &sender))
        return false;
    Request kind = (Request)record_get_integer(&request, "request");
    if (kind == LEAVE || kind == LEAVE_FAILED) {
        cluster->gone++;
        cluster->failed += kind == LEAVE_FAILED;
    } else {
        if (desk->crew && kind == ASK_FOR_UNIT)
            exchange_units(desk, &request, &answer);
        else if (desk->crew)
            enclose(&answer, &cluster->shared);
        post_send(&cluster->post, sender, (int)record_get_integer(&request, "tag"), &answer);
    }
    record_free(&request);
    record_free(&answer);
    return true;
}

static void hand_out_units(void *context, Crew *crew) {
    Desk *desk = context;
    desk->crew = crew;
    for (long pause = 0; desk->handed_out || crew_has_units(crew);)
        if (answer_request(desk))
            pause = 0;
        else
            nap(&pause);
}

bool cluster_lead(Cluster *cluster, const Work *work) {
    Desk desk = {.cluster = cluster, .units = work->units};
    size_t workers = (size_t)(cluster->post.ranks - 1) * (size_t)work->jobs;
    return work_run_with(work, &(Agency){workers, &desk, hand_out_units});
}

/* The other ranks' side. */

/* Sends the letter, and replaces it with the answer. */
static void ask(Cluster *cluster, Request kind, int tag, Record *letter) {
    record_integer(letter, "request", kind);
    record_integer(letter, "tag", tag);
    post_send(&cluster->post, LEADER, REQUESTS, letter);
    int sender;
    for (long pause = 0; !post_collect(&cluster->post, tag, letter, &sender);)
        nap(&pause);
}

typedef struct Follower {
    Cluster *cluster;
    const Work *work;
} Follower;

static void work_for_leader(void *context, int worker, size_t thread, Record *unused) {
    const Follower *follower = context;
    const Work *work = follower->work;
    Record letter = {0}, result = {0};
    for (long pause = LONGEST_NAP_MICROSECONDS;;) {
        record_integer(&letter, "units", (int64_t)work->units);
        ask(follower->cluster, ASK_FOR_UNIT, FIRST_ANSWERS + worker, &letter);
        if (record_find(&letter, "unit")) {
            record_clear(&result);
            work->run(work->context, worker, (size_t)record_get_integer(&letter, "unit"), &result);
            enclose(&letter, &result);
        } else if (record_get_integer(&letter, "ask again")) {
            nap(&pause);
        } else {
            break;
        }
    }
    record_free(&letter);
    record_free(&result);
}

static bool deliver_nothing(void *context, size_t unit, const Record *record) {
    return true;
}

void cluster_follow(Cluster *cluster, const Work *work) {
    work_run(&(Work){.units = (size_t)work->jobs,
                     .jobs = work->jobs,
                     .context = &(Follower){cluster, work},
                     .run = work_for_leader,
                     .deliver = deliver_nothing});
}

bool cluster_share(Cluster *cluster, Record *record) {
    if (cluster->post.rank == LEADER) {
        if (cluster->post.ranks > 1)
            record_append(&cluster->shared, record);
        return true;
    }
    Record letter = {0};
    ask(cluster, ASK_FOR_SHARED, FIRST_ANSWERS, &letter);
    bool arrived = unwrap(&letter, record) && !record->lost;
    record_free(&letter);
    return arrived;
}

void cluster_open(Cluster *cluster) {
    *cluster = (Cluster){0};
    post_open(&cluster->post);
}

void cluster_close(Cluster *cluster, bool failed) {
    if (cluster->post.rank == LEADER) {
        for (long pause = 0; cluster->gone < cluster->post.ranks - 1;)
            if (!answer_request(&(Desk){.cluster = cluster}))
                nap(&pause);
    } else {
        Record letter = {0};
        record_integer(&letter, "request", failed ? LEAVE_FAILED : LEAVE);
        post_send(&cluster->post, LEADER, REQUESTS, &letter);
        record_free(&letter);
    }
    record_free(&cluster->shared);
    post_close(&cluster->post);
}
