#include "solvers/queens/partial.h"

#include <stdlib.h>
#include <string.h>

void partial_empty(Partial *board, int n) {
    *board = (Partial){.n = n};
    memset(board->column, NO_QUEEN, sizeof board->column);
    uint32_t all = (UINT32_C(1) << n) - 1;
    for (int upper = (n - 1) / 2; upper >= 0; upper--) {
        board->open[board->open_count++] = (OpenRow){upper, all};
        if (upper != n - 1 - upper)
            board->open[board->open_count++] = (OpenRow){n - 1 - upper, all};
    }
}

bool partial_place(Partial *board, int row, int column) {
    if (board->column[row] != NO_QUEEN)
        return board->column[row] == column;
    uint32_t queen = UINT32_C(1) << column;
    int place = 0;
    while (board->open[place].row != row)
        place++;
    if (!(board->open[place].safe & queen))
        return false;
    board->column[row] = (int8_t)column;
    board->open_count--;
    for (int i = 0; i < board->open_count; i++) {
        OpenRow open = board->open[i + (i >= place)];
        int distance = abs(open.row - row);
        open.safe &= ~(queen | queen << distance | queen >> distance);
        board->open[i] = open;
    }
    return true;
}

void partial_sort(Partial *board) {
    int keys[COUNT_MAX_N];
    for (int i = 0; i < board->open_count; i++) {
        OpenRow open = board->open[i];
        int key = abs(2 * open.row - (board->n - 1)) + 3 * __builtin_popcount(open.safe), at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            board->open[at] = board->open[at - 1];
        }
        keys[at] = key;
        board->open[at] = open;
    }
}
