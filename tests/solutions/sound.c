// A correct solution for the judge's tests. With -DONE_WALL it is one for 2206.
#include <stdio.h>

enum { SIDE = 1000, LAYERS = 11, RING = 1 << 20 };

static char grid[SIDE][SIDE + 1];
static char seen[SIDE][SIDE][LAYERS];
static struct State { int row, col, walls, length; } ring[RING];

int main(void) {
    int rows = 0;
    int cols = 0;
    int k = 1;
    if (scanf("%d %d", &rows, &cols) != 2) // NOLINT(cert-err34-c)
        return 1;
#ifndef ONE_WALL
    if (scanf("%d", &k) != 1) // NOLINT(cert-err34-c)
        return 1;
#endif
    for (int r = 0; r < rows; r++)
        if (scanf("%1000s", grid[r]) != 1)
            return 1;
    ring[0].length = 1;
    seen[0][0][0] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        struct State at = ring[head % RING];
        if (at.row == rows - 1 && at.col == cols - 1)
            return printf("%d", at.length) < 0;
        for (int d = 0; d < 4; d++) {
            struct State to = {at.row + (d == 0) - (d == 1), at.col + (d == 2) - (d == 3), at.walls,
                               at.length + 1};
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols)
                continue;
            to.walls += grid[to.row][to.col] == '1';
            if (to.walls <= k && !seen[to.row][to.col][to.walls]) {
                seen[to.row][to.col][to.walls] = 1;
                ring[tail++ % RING] = to;
            }
        }
    }
    return printf("-1") < 0;
}
