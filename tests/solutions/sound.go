// A correct solution for the judge's tests.
package main

import "fmt"

func main() {
	var rows, cols, k int
	fmt.Scan(&rows, &cols, &k)
	grid := make([]string, rows)
	for r := range grid {
		fmt.Scan(&grid[r])
	}
	budget := make([]int, rows*cols)
	for waiting := [][4]int{{0, 0, k + 1, 1}}; len(waiting) > 0; waiting = waiting[1:] {
		r, c, left, length := waiting[0][0], waiting[0][1], waiting[0][2], waiting[0][3]
		if r < 0 || r >= rows || c < 0 || c >= cols {
			continue
		}
		if left -= int(grid[r][c] - '0'); left <= budget[r*cols+c] {
			continue
		}
		if r == rows-1 && c == cols-1 {
			fmt.Println(length)
			return
		}
		budget[r*cols+c] = left
		for _, way := range []int{-1, 1} {
			waiting = append(waiting, [4]int{r + way, c, left, length + 1}, [4]int{r, c + way, left, length + 1})
		}
	}
	fmt.Println(-1)
}
