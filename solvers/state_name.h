/* A state's name, for those who show or compare it at once. */
#ifndef SOLVERS_STATE_NAME_H
#define SOLVERS_STATE_NAME_H

#include "searchkit.h"

typedef struct StateName {
    char text[1024];
} StateName;

static inline const char *state_name(StateName *name, const sk_problem *problem,
                                     const void *state) {
    problem->name(problem->data, state, name->text, sizeof name->text);
    return name->text;
}

#endif
