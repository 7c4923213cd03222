// A solution of Baekjoon 14442 that passes the samples and is wrong. The README finds out why.
#include <cstdio>
#include <deque>

struct Step {
    int y, x, smashed, cells;
};

static char board[1002][1002];
static bool visited[1002][1002][2];

int main() {
    int n = 0;
    int m = 0;
    int k = 0;
    if (scanf("%d %d %d", &n, &m, &k) != 3) // NOLINT(cert-err34-c)
        return 1;
    for (int y = 1; y <= n; y++)
        if (scanf("%1000s", &board[y][1]) != 1)
            return 1;
    std::deque<Step> steps = {{1, 1, 0, 1}};
    visited[1][1][0] = true;
    for (; !steps.empty() && (steps[0].y != n || steps[0].x != m); steps.pop_front()) {
        for (int turn = 0; turn < 4; turn++) {
            Step next = steps[0];
            (turn % 2 ? next.x : next.y) += turn < 2 ? 1 : -1;
            next.smashed += board[next.y][next.x] == '1';
            next.cells++;
            bool &seen = visited[next.y][next.x][next.smashed > 0];
            if (board[next.y][next.x] && next.smashed <= k && !seen) {
                seen = true;
                steps.push_back(next);
            }
        }
    }
    printf("%d\n", steps.empty() ? -1 : steps[0].cells);
}
