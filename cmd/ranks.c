#include "cmd/ranks.h"

#include "cmd/console.h"
#include "core/cluster.h"

#include <stdlib.h>

static Cluster cluster;
static bool worked;

int ranks_count(void) {
    return cluster.post.ranks > 1 ? cluster.post.ranks : 1;
}

bool ranks_lead(void) {
    return cluster.post.rank == 0;
}

void ranks_open(void) {
    cluster_open(&cluster);
    if (!ranks_lead() && !(freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr)))
        exit(ranks_close(EXIT_SYSTEM));
}

int ranks_close(int code) {
    cluster_close(&cluster, code != EXIT_DONE);
    if (worked && cluster.failed)
        console_warn("%d of the %d ranks could not load the input, and did no work", cluster.failed,
                     ranks_count());
    return ranks_lead() ? code : EXIT_DONE;
}

void ranks_share(Record *record) {
    if (!cluster_share(&cluster, record))
        exit(ranks_close(EXIT_DONE));
}

bool ranks_run(const Work *work) {
    if (!ranks_lead()) {
        cluster_follow(&cluster, work);
        exit(ranks_close(EXIT_DONE));
    }
    if (worked || ranks_count() == 1)
        return work_run(work);
    worked = true;
    return cluster_lead(&cluster, work);
}
