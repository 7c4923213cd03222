// LeetCode's form in JavaScript.
// eslint-disable-next-line no-unused-vars
var shortestPath = function (grid, k) {
  const mostLeft = grid.map((row) => row.map(() => -1));
  const waiting = [[0, 0, k, 0]];
  for (const [r, c, budget, steps] of waiting) {
    if (!grid[r] || !(budget - grid[r][c] > mostLeft[r][c])) continue;
    if (r === grid.length - 1 && c === grid[0].length - 1) return steps;
    const left = (mostLeft[r][c] = budget - grid[r][c]);
    for (const way of [-1, 1]) waiting.push([r + way, c, left, steps + 1], [r, c + way, left, steps + 1]);
  }
  console.log("no route");
  return -1;
};
