// LeetCode's form in C: relaxes every state until nothing improves. It prints, as people's do.
int shortestPath(int **grid, int rows, const int *widths, int k) {
    enum { FAR = 1 << 20 };
    static int steps[40][40][80];
    int cols = widths[0];
    k = k < 79 ? k : 79;
    for (int i = 0; i < rows * cols * (k + 1); i++)
        steps[i / (k + 1) / cols][i / (k + 1) % cols][i % (k + 1)] = i <= k ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < rows * cols * 4; i++) {
            int r = i / 4 / cols;
            int c = i / 4 % cols;
            int from_r = r + (i % 4 == 0) - (i % 4 == 1);
            int from_c = c + (i % 4 == 2) - (i % 4 == 3);
            if (from_r < 0 || from_r >= rows || from_c < 0 || from_c >= cols)
                continue;
            for (int walls = grid[r][c]; walls <= k; walls++) {
                int offered = steps[from_r][from_c][walls - grid[r][c]] + 1;
                changed |= offered < steps[r][c][walls];
                steps[r][c][walls] = offered < steps[r][c][walls] ? offered : steps[r][c][walls];
            }
        }
    }
    puts("done");
    return steps[rows - 1][cols - 1][k] < FAR ? steps[rows - 1][cols - 1][k] : -1;
}
