#include "solvers/support/plane.h"

Plane plane_create(Search *search, int rows, int cols) {
    Plane plane = {rows, cols, (int)divide_up(cols, 64), NULL};
    plane.bits = workspace_take(&search->memory, plane_words(&plane), sizeof(uint64_t));
    return plane;
}

Plane plane_of_walls(Search *search) {
    const Grid grid = *search->grid;
    Plane plane = plane_create(search, grid.rows, grid.cols);
    for (int r = 0; r < plane.rows; r++)
        for (int word = 0; word < plane.words; word++)
            plane_row(&plane, r)[word] = grid_word(&grid, r, word);
    return plane;
}

// Swaps ever smaller off-diagonal squares.
static void transpose_64(uint64_t square[64]) {
    uint64_t mask = UINT32_MAX;
#pragma GCC unroll 6
    for (int half = 32; half > 0; half /= 2) {
        for (int top = 0; top < 64; top += 2 * half) {
            for (int i = top; i < top + half; i++) {
                uint64_t swapped = (square[i] >> half ^ square[i + half]) & mask;
                square[i] ^= swapped << half;
                square[i + half] ^= swapped;
            }
        }
        mask ^= mask << half / 2;
    }
}

Plane plane_transposed(Search *search, const Plane *plane) {
    const Plane from = *plane;
    const Plane turned = plane_create(search, from.cols, from.rows);
    for (int band = 0; band < turned.words; band++) {
        for (int word = 0; word < from.words; word++) {
            uint64_t square[64] = {0};
            uint64_t any = 0;
            for (int i = 0; i < MIN(64, from.rows - 64 * band); i++)
                any |= square[i] = plane_row(&from, 64 * band + i)[word];
            if (!any)
                continue;
            transpose_64(square);
            for (int i = 0; i < MIN(64, turned.rows - 64 * word); i++)
                plane_row(&turned, 64 * word + i)[band] = square[i];
        }
    }
    return turned;
}

Plane plane_surrounded(Search *search, const Plane *plane) {
    const Plane from = *plane;
    const Plane surrounded = plane_create(search, from.rows, from.cols);
    for (int r = 0; r < from.rows; r++) {
        const uint64_t *row = plane_row(&from, r);
        for (int word = 0; word < from.words; word++)
            plane_row(&surrounded, r)[word] =
                (plane_left(row, word) | (word == 0)) &
                (plane_right(row, word, from.words) | (uint64_t)(word + 1 == from.words) << 63) &
                (r > 0 ? row[word - from.words] : UINT64_MAX) &
                (r + 1 < from.rows ? row[word + from.words] : UINT64_MAX);
    }
    return surrounded;
}

uint64_t plane_count(const Plane *plane) {
    uint64_t count = 0;
    for (size_t i = 0; i < plane_words(plane); i++)
        count += count_bits(plane->bits[i]);
    return count;
}
