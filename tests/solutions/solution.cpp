// LeetCode's form in C++: no includes and no main.
class Solution {
public:
    int shortestPath(vector<vector<int>> &grid, int k) {
        const int rows = static_cast<int>(grid.size());
        const int cols = static_cast<int>(grid[0].size());
        vector<vector<int>> most_left(rows, vector<int>(cols, -1));
        queue<array<int, 4>> waiting;
        for (waiting.push({0, 0, k, 0}); !waiting.empty(); waiting.pop()) {
            auto [r, c, left, steps] = waiting.front();
            if (r < 0 || r >= rows || c < 0 || c >= cols || left - grid[r][c] <= most_left[r][c])
                continue;
            if (r == rows - 1 && c == cols - 1)
                return steps;
            most_left[r][c] = left - grid[r][c];
            for (int way : {-1, 1}) {
                waiting.push({r + way, c, most_left[r][c], steps + 1});
                waiting.push({r, c + way, most_left[r][c], steps + 1});
            }
        }
        return -1;
    }
};
