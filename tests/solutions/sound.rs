// A correct solution for the judge's tests.
use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (k, grid) = (words[2].parse::<u8>().unwrap(), &words[3..]);
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut budget = vec![0; rows * cols];
    let mut waiting = VecDeque::from(vec![(0, 0, k + 1, 1)]);
    while let Some((r, c, before, length)) = waiting.pop_front() {
        if r >= rows || c >= cols {
            continue;
        }
        let left = before - (grid[r].as_bytes()[c] - b'0');
        if left <= budget[r * cols + c] {
            continue;
        }
        if (r + 1, c + 1) == (rows, cols) {
            return println!("{}", length);
        }
        budget[r * cols + c] = left;
        for way in [1, usize::MAX] {
            waiting.push_back((r.wrapping_add(way), c, left, length + 1));
            waiting.push_back((r, c.wrapping_add(way), left, length + 1));
        }
    }
    println!("-1");
}
