/* A grade in words. */
#ifndef VIEWS_GRADE_H
#define VIEWS_GRADE_H

#include "solvers/grade.h"

/* Writes two sentences on a wrong step: what could have stood there, and why. They are not escaped.
 * `why` may be NULL. */
void explain_mistake(Chars *what, Chars *why, const Grade *grade, const Search *search);

#endif
