package boj.bfs;

import java.util.ArrayDeque;
import java.util.Scanner;

/** Has a package line and is not called Main. Less its main, it is also LeetCode's form. */
public class Walker {
    public static void main(String[] arguments) { // whole
        Scanner input = new Scanner(System.in); // whole
        int[][] grid = new int[input.nextInt()][input.nextInt()]; // whole
        int k = input.nextInt(); // whole
        for (int r = 0; r < grid.length; r++) // whole
            grid[r] = input.next().chars().map(digit -> digit - '0').toArray(); // whole
        int steps = new Walker().shortestPath(grid, k); // whole
        System.out.println(steps < 0 ? -1 : steps + 1); // whole
    } // whole

    int shortestPath(int[][] grid, int k) {
        int[][] budget = new int[grid.length][grid[0].length];
        ArrayDeque<int[]> waiting = new ArrayDeque<>();
        for (waiting.add(new int[] {0, 0, k + 1, 0}); !waiting.isEmpty();) {
            int[] at = waiting.poll();
            int r = at[0];
            int c = at[1];
            if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length || at[2] - grid[r][c] <= budget[r][c])
                continue;
            if (r == grid.length - 1 && c == grid[0].length - 1)
                return at[3];
            budget[r][c] = at[2] - grid[r][c];
            for (int way = -1; way <= 1; way += 2) {
                waiting.add(new int[] {r + way, c, budget[r][c], at[3] + 1});
                waiting.add(new int[] {r, c + way, budget[r][c], at[3] + 1});
            }
        }
        return -1;
    }
}
