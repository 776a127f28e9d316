#include "boards/graph/arrows.h"

#include <string.h>

typedef struct Arrow {
    size_t begin, end; /* in its field; `end` is 0 if there is none */
} Arrow;

/* The first of ->, -->, => and U+2192. */
static Arrow find_arrow(const Field *field) {
    const char *text = field->text;
    for (size_t end = 2; !field->quoted && end <= field->length; end++) {
        if (end >= 3 && text[end - 1] == '\x92' && memcmp(text + end - 3, "\u2192", 3) == 0)
            return (Arrow){end - 3, end};
        if (text[end - 1] != '>')
            continue;
        size_t begin = end - 1;
        while (begin && (text[begin - 1] == '-' || text[begin - 1] == '='))
            begin--;
        if (begin < end - 1)
            return (Arrow){begin, end};
    }
    return (Arrow){0};
}

static Field part_of(const Field *field, size_t begin, size_t end) {
    while (begin < end && field->text[begin] == ' ')
        begin++;
    while (begin < end && field->text[end - 1] == ' ')
        end--;
    return (Field){field->text + begin, end - begin, false};
}

/* False if there is no arrow between the names. */
static bool cut_arrow(Fields *fields) {
    Field *from = &fields->list[0], *to = &fields->list[1];
    Arrow first = find_arrow(from), second = fields->count > 1 ? find_arrow(to) : (Arrow){0};
    if (second.end && !second.begin && second.end < to->length) {
        *to = part_of(to, second.end, to->length);
    } else if (second.end && !second.begin && fields->count > 2) {
        memmove(to, to + 1, (--fields->count - 1) * sizeof *to);
    } else if (first.begin && first.end == from->length) {
        *from = part_of(from, 0, first.begin);
    } else if (first.begin && (fields->count == 1 || (fields->count == 2 && field_is_number(to)))) {
        memmove(to + 1, to, (fields->count++ - 1) * sizeof *to);
        *to = part_of(from, first.end, from->length);
        *from = part_of(from, 0, first.begin);
    } else {
        return false;
    }
    return true;
}

void fields_drop_arrow(Fields *fields) {
    static const char undirected[] = "'A -> B' is the only arrow that is read; for edges that lead "
                                     "both ways, write 'A B' and give --undirected";
    Field *from = &fields->list[0], *to = &fields->list[1];
    if (fields->count > 2 && !to->quoted && strchr("-<\xe2", *to->text) &&
        field_is_among(to, "-|--|<-|<->|<-->|<=>|\u2013|\u2014|\u2190|\u2194|")) {
        fields->fault = undirected;
    } else if (fields->count && cut_arrow(fields)) {
        if (!from->quoted && from->length && from->text[from->length - 1] == '<')
            fields->fault = undirected;
        if (fields->count == 3 && !to->quoted && to->length && to->text[to->length - 1] == ':')
            to->length--;
    }
}
