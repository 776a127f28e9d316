/* An audit in words. */
#ifndef VIEWS_AUDIT_H
#define VIEWS_AUDIT_H

#include "solvers/audit.h"

#include <stdio.h>

void print_audit(FILE *out, const Audit *audit, const sk_problem *problem);

#endif
