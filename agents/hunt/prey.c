#include "agents/hunt/prey.h"

#include "agents/hunt/ways.h"

#include <limits.h>

/* What a behaviour decides from. It answers with the ways that it likes equally well, or with none
 * to leave the choice to the next. */
typedef struct Plight {
    const PreyView *view;
    const Site *site;
    Ways open, onward;
    Ways safe; /* open, and towards no noise that it minds */
    bool alarmed;
} Plight;

/* The ways with the least score so far. */
typedef struct Best {
    int score;
    Ways ways;
} Best;

static void offer(Best *best, int score, Ways ways) {
    if (score < best->score)
        *best = (Best){score, ways};
    else if (score == best->score)
        best->ways |= ways;
}

static Ways run_to_teleport(const Plight *plight) {
    if (!plight->alarmed)
        return 0;
    const Site *sites = plight->view->ground->sites;
    Best best = {INT_MAX, 0};
    for (Ways rest = plight->safe; rest; rest &= rest - 1) {
        Direction way = first_way(rest);
        offer(&best, sites[plight->site->next[way]].to_teleport, WAY(way));
    }
    return prefer(best.ways, plight->site->jumps);
}

/* With hunters on every side, it goes towards the farthest. */
static Ways flee(const Plight *plight) {
    if (!plight->alarmed || plight->safe)
        return plight->alarmed ? plight->safe : 0;
    const PreyView *view = plight->view;
    Best best = {INT_MAX, 0};
    for (Ways rest = plight->open; rest; rest &= rest - 1) {
        int nearest = FAR;
        for (const Noise *noise = view->noises; noise < view->noises + view->noise_count; noise++)
            if (noise->from & WAY(first_way(rest)) && noise->distance < nearest)
                nearest = noise->distance;
        offer(&best, -nearest, WAY(first_way(rest)));
    }
    return best.ways;
}

/* Towards the nearest food in the columns from `left` to `right`. */
static Ways seek_food_between(const Plight *plight, int left, int right) {
    const PreyView *view = plight->view;
    const Ground *ground = view->ground;
    const int16_t *distance = distances_from(ground, view->spot);
    Best best = {INT_MAX, 0};
    for (int word = 0; word < ground->words; word++)
        for (uint64_t bits = view->food.words[word]; bits; bits &= bits - 1) {
            int food = first_spot(word, bits), x = ground->sites[food].x;
            if (distance[food] <= best.score && x >= left && x <= right)
                offer(&best, distance[food], ways_towards(ground, view->spot, food));
        }
    return prefer(best.ways & plight->open, plight->onward);
}

static Ways seek_food(const Plight *plight) {
    return seek_food_between(plight, 0, GROUND_MAX_SIDE);
}

static Ways seek_food_in_own_half(const Plight *plight) {
    int middle = plight->view->ground->maze.width / 2;
    return plight->view->index == 0 ? seek_food_between(plight, 0, middle)
                                    : seek_food_between(plight, middle + 1, GROUND_MAX_SIDE);
}

static Ways seek_food_before_partner(const Plight *plight) {
    if (plight->view->captive == NO_SPOT)
        return 0;
    Ways ways = seek_food_in_own_half(plight);
    return ways ? ways : seek_food(plight);
}

static Ways go_to_rescue(const Plight *plight) {
    const PreyView *view = plight->view;
    return view->captive == NO_SPOT
               ? 0
               : ways_towards(view->ground, view->spot, view->captive) & plight->open;
}

static Ways wander(const Plight *plight) {
    return plight->onward;
}

/* The most urgent first. The behaviours that are not here change the plight, or the rules. */
static const struct {
    unsigned behaviour;
    Ways (*choose)(const Plight *plight);
} priorities[] = {
    {PREY_TELEPORT, run_to_teleport},
    {PREY_FLEE, flee},
    {PREY_FOOD_FIRST, seek_food_before_partner},
    {PREY_RESCUE, go_to_rescue},
    {PREY_OWN_HALF, seek_food_in_own_half},
    {PREY_SEEK_FOOD, seek_food},
    {PREY_WANDER, wander},
};

static Plight assess(const PreyMind *mind, const PreyView *view) {
    const Site *site = &view->ground->sites[view->spot];
    Plight plight = {view, site, .open = site->walks | site->jumps};
    plight.onward = prefer(plight.open, ~way_back(view->heading));
    if (mind->leaving_teleport)
        plight.open = plight.onward;
    plight.safe = plight.open;
    int range = mind->behaviours & PREY_BOLD ? BOLD_RANGE : LOUD_RANGE;
    for (int i = 0; i < view->noise_count && !view->power; i++)
        if (view->noises[i].distance <= range) {
            plight.alarmed = true;
            plight.safe &= ~view->noises[i].from;
        }
    return plight;
}

Direction prey_choose(PreyMind *mind, const PreyView *view, Random *random) {
    Plight plight = assess(mind, view);
    Ways ways = 0;
    for (size_t i = 0; i < COUNT_OF(priorities) && !ways; i++)
        if (mind->behaviours & priorities[i].behaviour)
            ways = priorities[i].choose(&plight);
    Direction way = pick_way(ways, random);
    if (plight.site->jumps & WAY(way))
        mind->leaving_teleport = mind->behaviours & PREY_PRESS_ON;
    else if (count_ways(plight.site->walks | plight.site->jumps) != 2)
        mind->leaving_teleport = false;
    return way;
}
