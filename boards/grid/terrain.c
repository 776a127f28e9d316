/* The user's own costs for letters. */
#include "boards/grid/map.h"

#include "core/text.h"

#include <math.h>

void terrain_clear(Terrain *terrain) {
    for (size_t letter = 0; letter < COUNT_OF(terrain->costs); letter++)
        terrain->costs[letter] = TERRAIN_UNKNOWN;
}

static bool scan_cost(const char **text, int32_t *cost) {
    double real;
    *cost = TERRAIN_WALL;
    if (scan_keyword(text, "wall"))
        return true;
    if (!scan_real(text, &real) || real < 0 || real > TERRAIN_MAX_COST)
        return false;
    *cost = (int32_t)lround(real * TERRAIN_PARTS);
    return fabs(real * TERRAIN_PARTS - *cost) < 1e-6;
}

bool terrain_parse(Terrain *terrain, const char *text, Error *error) {
    const char *at = text;
    do {
        while (*at == ' ')
            at++;
        char letter = *at;
        at += letter != '\0';
        if (letter < '!' || letter > '~' || !scan_symbol(&at, '='))
            break;
        if (!scan_cost(&at, &terrain->costs[(int)letter]))
            return refuse(
                error,
                "--terrain: in '%s', the cost of %c is neither 'wall' nor a number from 0 "
                "to %d with at most three decimals",
                text, letter, TERRAIN_MAX_COST);
        if (scan_end(&at))
            return true;
    } while (scan_symbol(&at, ','));
    return refuse(error, "--terrain: '%s' is not like S=3 or S=1.5,T=wall, with ASCII letters",
                  text);
}
