# LeetCode's form in Python: List and deque come from nowhere.
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:  # noqa: F821
        most_left = {}
        waiting = deque([(0, 0, k, 0)])  # noqa: F821
        while waiting:
            r, c, left, steps = waiting.popleft()
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
                continue
            left -= grid[r][c]
            if left <= most_left.get((r, c), -1):
                continue
            if (r + 1, c + 1) == (len(grid), len(grid[0])):
                print("found it")
                return steps
            most_left[r, c] = left
            for way in (-1, 1):
                waiting += [(r + way, c, left, steps + 1), (r, c + way, left, steps + 1)]
        return -1
