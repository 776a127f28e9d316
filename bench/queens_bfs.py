"""Breadth-first n-queens as a student would write it. Prints: generated checked."""

import sys
from collections import deque


def is_safe(rows: tuple[int, ...], row: int) -> bool:
    column = len(rows)
    return all(
        other != row and abs(other - row) != column - at for at, other in enumerate(rows)
    )


def search(n: int) -> tuple[int, int]:
    frontier: deque[tuple[int, ...]] = deque([()])
    generated, checked = 1, 0
    while frontier:
        rows = frontier.popleft()
        checked += 1
        if len(rows) == n:
            break
        for row in range(n):
            if is_safe(rows, row):
                frontier.append((*rows, row))
                generated += 1
    return generated, checked


if __name__ == "__main__":
    print(*search(int(sys.argv[1])))
