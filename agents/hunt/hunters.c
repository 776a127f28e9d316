#include "agents/hunt/hunters.h"

#include "agents/hunt/compass.h"
#include "agents/hunt/ways.h"

enum { AMBUSH_LEAD = 4, ZONE_FOOD_RANGE = 7, SEEKER = 2 };

/* What the chaser tells its helpers. */
typedef struct Call {
    Aim prey, exit;
    bool has_exit;
} Call;

/* What a behaviour decides from. It answers with the ways that it likes equally well, or with none
 * to leave the choice to the next. */
typedef struct Post {
    const TeamMind *mind;
    const TeamView *view;
    const Ground *ground;
    int index;
    const Hunter *self;
    Ways walks, onward;
    Ways sight, scent; /* the way to the target by its own senses */
    const Call *call;  /* NULL unless it is a helper */
} Post;

static Ways steer(const Post *post, Aim aim) {
    return compass_steer(post->ground, post->self, aim, false);
}

static Ways pursue(const Post *post, Aim aim) {
    return compass_steer(post->ground, post->self, aim,
                         post->mind->behaviours & HUNTER_CROSS_WALLS);
}

static Ways flee(const Post *post) {
    Ways danger = post->sight ? post->sight : post->scent;
    if (!post->view->power || !danger)
        return 0;
    return post->walks & ~danger ? post->walks & ~danger : WAY(NO_WAY);
}

/* Two on one trail never catch up, so the helper takes the next side way. */
static Ways turn_aside(const Post *post) {
    return post->call && post->scent ? prefer(post->onward, ~post->scent) : 0;
}

static Ways chase(const Post *post) {
    return post->sight;
}

static Ways split(const Post *post) {
    if (!post->call || !post->call->has_exit)
        return 0;
    int partner = 0;
    while (partner == post->index || partner == post->mind->chaser)
        partner++;
    Aim exit = post->call->exit;
    int own = blocks_between(aim_at(post->ground, post->self->spot), exit);
    int other = blocks_between(aim_at(post->ground, post->view->hunters[partner].spot), exit);
    return pursue(post, own < other ? exit : post->call->prey);
}

static Ways take_nearer(const Post *post) {
    const Call *call = post->call;
    if (!call || !call->has_exit)
        return 0;
    Aim here = aim_at(post->ground, post->self->spot);
    bool exit_is_nearer = blocks_between(here, call->exit) < blocks_between(here, call->prey);
    return pursue(post, exit_is_nearer ? call->exit : call->prey);
}

static Ways cut_off(const Post *post) {
    return post->call && post->call->has_exit ? pursue(post, post->call->exit) : 0;
}

static Ways ambush(const Post *post) {
    return post->call ? pursue(post, post->call->prey) : 0;
}

static Ways track(const Post *post) {
    return post->scent;
}

static Ways go_to_last_sight(const Post *post) {
    int spot = post->mind->last_seen[post->index];
    return spot == NO_SPOT ? 0 : pursue(post, aim_at(post->ground, spot));
}

static Ways guard_captive(const Post *post) {
    for (int k = 0; post->index == SEEKER && k < post->view->prey_count; k++)
        if (post->view->captives[k] != NO_SPOT)
            return steer(post, aim_at(post->ground, post->view->captives[k]));
    return 0;
}

static Ways circle_food(const Post *post, int range) {
    Aim centre;
    /* Most turns are spent in a corridor, where no aim would change the move. */
    if (count_ways(post->onward) == 1)
        return post->onward;
    return compass_food_centre(post->ground, &post->view->food, post->self->spot, range, &centre)
               ? steer(post, centre)
               : 0;
}

static Ways guard_zone(const Post *post) {
    if (post->index == SEEKER)
        return 0;
    bool upper = post->index == 0;
    if (compass_in_zone(post->ground, post->self->spot, upper))
        return circle_food(post, ZONE_FOOD_RANGE);
    Aim here = aim_at(post->ground, post->self->spot);
    return steer(post, (Aim){here.x, upper ? here.y - 1 : here.y + 1});
}

static Ways guard_food(const Post *post) {
    return post->index == 0 ? circle_food(post, FOOD_RANGE) : 0;
}

static Ways wander(const Post *post) {
    return post->onward;
}

/* The most urgent first. The other behaviours change the target, the pace or `pursue`. */
static const struct {
    unsigned behaviour;
    Ways (*choose)(const Post *post);
} priorities[] = {
    {HUNTER_FLEE, flee},
    {HUNTER_TURN_ASIDE, turn_aside},
    {HUNTER_CHASE, chase},
    {HUNTER_SPLIT, split},
    {HUNTER_NEARER, take_nearer},
    {HUNTER_CUT_OFF, cut_off},
    {HUNTER_AMBUSH, ambush},
    {HUNTER_TRACK, track},
    {HUNTER_MEMORY, go_to_last_sight},
    {HUNTER_GUARD_CAPTIVE, guard_captive},
    {HUNTER_ZONES, guard_zone},
    {HUNTER_GUARD_FOOD, guard_food},
    {HUNTER_WANDER, wander},
};

static Ways sight_of(const TeamView *view, int hunter, int prey) {
    int spot = view->seen[hunter][prey];
    return spot == NO_SPOT ? 0 : ways_towards(view->ground, view->hunters[hunter].spot, spot);
}

/* A trail that leads into a teleport is lost. */
static Ways scent_of(const TeamView *view, int hunter, int prey) {
    return WAY(view->scent[hunter][prey]) & view->ground->sites[view->hunters[hunter].spot].walks;
}

static bool senses(const TeamView *view, int hunter, int prey) {
    return view->seen[hunter][prey] != NO_SPOT || scent_of(view, hunter, prey);
}

static int first_to_sense(const TeamView *view, int prey) {
    for (int i = 0; i < view->hunter_count; i++)
        if (senses(view, i, prey))
            return i;
    return NOBODY;
}

/* The lower number goes first among hunters and among prey, and sight goes before scent. */
static int first_prey_sensed(const TeamView *view) {
    for (int i = 0; i < view->hunter_count; i++) {
        for (int k = 0; k < view->prey_count; k++)
            if (view->seen[i][k] != NO_SPOT)
                return k;
        for (int k = 0; k < view->prey_count; k++)
            if (scent_of(view, i, k))
                return k;
    }
    return NOBODY;
}

static void assign_roles(TeamMind *mind, const TeamView *view) {
    if (!(mind->behaviours & HUNTER_SHARED_TARGET) || mind->target == NOBODY ||
        first_to_sense(view, mind->target) == NOBODY)
        mind->target = first_prey_sensed(view);
    if (mind->target == NOBODY)
        mind->chaser = NOBODY;
    else if (mind->chaser == NOBODY || !senses(view, mind->chaser, mind->target))
        mind->chaser = first_to_sense(view, mind->target);
}

static Call call_out(const TeamView *view, int chaser, int target) {
    int spot = view->hunters[chaser].spot, seen = view->seen[chaser][target];
    Call call = {.prey = aim_at(view->ground, seen == NO_SPOT ? spot : seen)};
    if (seen == NO_SPOT) {
        call.prey.x += AMBUSH_LEAD * step_x(view->scent[chaser][target]);
        call.prey.y += AMBUSH_LEAD * step_y(view->scent[chaser][target]);
    }
    call.has_exit = compass_teleport_exit(view->ground, spot, &call.exit);
    return call;
}

/* A sighting lasts until the hunter gets there, or anybody has newer word of the prey. */
static void remember(TeamMind *mind, const TeamView *view, int index) {
    int *spot = &mind->last_seen[index];
    if (mind->chaser != NOBODY)
        *spot = mind->chaser == index ? view->seen[index][mind->target] : NO_SPOT;
    if (*spot == view->hunters[index].spot ||
        (*spot != NO_SPOT && view->ground->sites[*spot].jumps))
        *spot = NO_SPOT;
}

static Ways choose_ways(const TeamMind *mind, const TeamView *view, int index, const Call *call) {
    const Hunter *self = &view->hunters[index];
    Post post = {mind,  view, view->ground,
                 index, self, .walks = view->ground->sites[self->spot].walks};
    post.onward = prefer(post.walks, ~way_back(self->heading));
    if (mind->target != NOBODY) {
        post.sight = sight_of(view, index, mind->target);
        post.scent = scent_of(view, index, mind->target);
        post.call = mind->chaser == index ? NULL : call;
    }
    Ways ways = 0;
    for (size_t i = 0; i < COUNT_OF(priorities) && !ways; i++)
        if (mind->behaviours & priorities[i].behaviour)
            ways = priorities[i].choose(&post);
    return ways;
}

void hunters_begin(TeamMind *mind, unsigned behaviours) {
    *mind = (TeamMind){behaviours, NOBODY, NOBODY, {NO_SPOT, NO_SPOT, NO_SPOT}};
}

void hunters_choose(TeamMind *mind, const TeamView *view, Random *random,
                    Direction moves[MAX_HUNTERS]) {
    assign_roles(mind, view);
    Call call = mind->chaser == NOBODY ? (Call){0} : call_out(view, mind->chaser, mind->target);
    bool creeping = mind->behaviours & HUNTER_STEALTH && mind->chaser == NOBODY;
    for (int i = 0; i < view->hunter_count; i++) {
        remember(mind, view, i);
        bool rests = view->hunters[i].in_wall || (creeping && view->hunters[i].running);
        moves[i] = rests ? NO_WAY : pick_way(choose_ways(mind, view, i, &call), random);
    }
}
