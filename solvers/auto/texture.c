#include "solvers/auto/texture.h"

#include "solvers/support/plane.h"

enum { SAMPLED_ROWS = 128 };

Texture texture_of(const Grid *grid) {
    Texture texture = {.cells = 1, .rows = 1};
    const int pairs = grid->rows - 1;
    const int samples = MIN(pairs, SAMPLED_ROWS);
    for (uint32_t i = 0; i < (uint32_t)samples; i++) {
        // By the golden ratio, which falls in step with no pattern. Not from the first row, which
        // may hold every turn of a corridor.
        int row = samples == pairs
                      ? (int)i
                      : (int)((uint64_t)((i + 1) * 0x9E3779B9U) * (uint32_t)pairs >> 32);
        uint64_t row_faces = 0;
        for (int word = 0; 64 * word < grid->cols; word++) {
            // The columns of this word that have another to their right in it.
            uint64_t inside = ~(UINT64_MAX << MIN(grid->cols - 64 * word - 1, 63));
            uint64_t walls = grid_word(grid, row, word);
            uint64_t changes_below = walls ^ grid_word(grid, row + 1, word);
            row_faces |= ~walls & (changes_below | (row > 0 ? grid_word(grid, row - 1, word) : 0));
            texture.cells += count_bits(inside);
            texture.walls += count_bits(walls & inside);
            texture.faces +=
                count_bits(changes_below & inside) + count_bits((walls ^ walls >> 1) & inside);
            texture.corners += count_bits((changes_below ^ changes_below >> 1) & inside);
        }
        texture.rows++;
        texture.rows_with_faces += row_faces != 0;
    }
    return texture;
}
