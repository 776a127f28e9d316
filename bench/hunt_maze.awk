# A random maze of 21 by 25 cells for the hunt, without dead ends:
#   awk -v seed=7 -v loops=0.25 -v teleports=4 -f bench/hunt_maze.awk
# `loops` is the chance that a room gets a door that it does not need; `teleports` is 0, 2 or 4.

# Park and Miller's generator, because rand() differs from one awk to the next.
function below(bound) {
    state = state * 16807 % 2147483647
    return int(state / 2147483647 * bound)
}

# Lists the ways from a room to the rooms beside it that have a wall between, and counts the doors.
function list_walls(x, y, only_unvisited,    way, to_x, to_y, count) {
    doors = 0
    for (way = 1; way <= 4; way++) {
        to_x = x + 2 * across[way]
        to_y = y + 2 * down[way]
        if ((x + across[way], y + down[way]) in cell)
            doors++
        else if (to_x > 0 && to_x < WIDTH && to_y > 0 && to_y < HEIGHT &&
                 !(only_unvisited && (to_x, to_y) in cell))
            walls[count++] = way
    }
    return count
}

function dig(x, y,    count, way) {
    cell[x, y] = "."
    while ((count = list_walls(x, y, 1))) {
        way = walls[below(count)]
        cell[x + across[way], y + down[way]] = "."
        dig(x + 2 * across[way], y + 2 * down[way])
    }
}

BEGIN {
    WIDTH = 21
    HEIGHT = 25
    split("-1 1 0 0", across)
    split("0 0 -1 1", down)
    state = seed * 48271 % 2147483646 + 1
    dig(1, 1)
    for (y = 1; y < HEIGHT; y += 2)
        for (x = 1; x < WIDTH; x += 2)
            if ((count = list_walls(x, y, 0)) && (doors == 1 || below(1000) < loops * 1000)) {
                way = walls[below(count)]
                cell[x + across[way], y + down[way]] = "."
            }
    if (teleports >= 2)
        cell[0, 11] = cell[WIDTH - 1, 11] = " "
    if (teleports >= 4)
        cell[9, 0] = cell[9, HEIGHT - 1] = " "
    cell[1, 3] = cell[19, 3] = cell[1, 21] = cell[19, 21] = "o"
    cell[9, 9] = cell[11, 9] = "G"
    cell[9, 19] = "P"
    for (y = 0; y < HEIGHT; y++)
        for (x = 0; x < WIDTH; x++)
            printf "%s%s", (x, y) in cell ? cell[x, y] : "%", x == WIDTH - 1 ? "\n" : ""
}
