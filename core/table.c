#include "core/table.h"

#include <string.h>

enum { FIRST_ROOM = 64, SLOTS_BETWEEN_POLLS = 1 << 18 };

/* A tag is enough to place its slot again, so no key is read. */
bool table_grow(Table *table) {
    size_t room = table->room ? 2 * table->room : FIRST_ROOM;
    TableSlot *slots = budget_take(table->budget, room, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < table->room; i++) {
        if ((i + 1) % SLOTS_BETWEEN_POLLS == 0 && budget_spent(table->budget)) {
            budget_give(table->budget, slots);
            return false;
        }
        if (!table->slots[i].tag)
            continue;
        size_t at = table->slots[i].tag;
        while (slots[at & (room - 1)].tag)
            at++;
        slots[at & (room - 1)] = table->slots[i];
    }
    budget_give(table->budget, table->slots);
    table->slots = slots;
    table->room = room;
    return true;
}

void table_clear(Table *table) {
    if (table->count)
        memset(table->slots, 0, table->room * sizeof *table->slots);
    table->count = 0;
}

void table_close(Table *table) {
    budget_give(table->budget, table->slots);
}
