/* Every version of the hunters and of the prey, as a row that combines behaviours. */
#ifndef AGENTS_HUNT_VERSIONS_H
#define AGENTS_HUNT_VERSIONS_H

/* The mode of the pack, which plays both and has none of the behaviours. */
enum { ANY_MODE = 0 };

typedef struct Version {
    const char *name;
    int mode;
    unsigned behaviours;
    const char *help;
} Version;

/* Each ends with an empty row. */
extern const Version hunter_versions[], prey_versions[];

#endif
