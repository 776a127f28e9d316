#include "views/dot.h"

#include "views/escape.h"

/* Graphviz reads entities such as &lt; in every label, and a backslash starts its own codes. */
static const char *dot_escape(char letter) {
    return letter == '"' ? "\\\"" : letter == '\\' ? "\\\\" : letter == '&' ? "&amp;" : NULL;
}

void put_dot(FILE *out, const char *text) {
    put_escaped(out, text, dot_escape);
}
