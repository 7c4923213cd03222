// Call an open cell a face of its row if there is a wall just above or below it. A run of a route
// along a row that holds no face, nor the start or the goal, can slide up or down. If the route
// doubles back there, sliding shortens it. Otherwise sliding up breaks no more walls, or else
// sliding down breaks fewer. The same goes for runs along a column.
//
// Invariant: so of the shortest routes with the fewest walls, the one that keeps highest has a face
// or an end on every run. A run holds at most K walls, so each turn is within K walls of such a
// cell both along its row and down its column.
#include "solvers/engines/priced/turns.h"

enum { COUNTER_BITS = 4, CELLS_PER_OPERATION = 14 };

static Plane find_column_faces(Search *search, const Plane *walls) {
    const Plane in = *walls;
    const Plane faces = plane_create(search, in.rows, in.cols);
    const uint64_t last_inside = UINT64_MAX >> (63 - (in.cols - 1) % 64);
    for (int r = 0; r < in.rows; r++) {
        const uint64_t *row = plane_row(&in, r);
        uint64_t *out = plane_row(&faces, r);
        for (int word = 0; word < in.words; word++)
            out[word] = ~row[word] & (plane_left(row, word) | plane_right(row, word, in.words));
        out[in.words - 1] &= last_inside;
    }
    faces.bits[0] |= 1;
    faces.bits[plane_words(&faces) - 1] |= last_inside ^ last_inside >> 1;
    return faces;
}

// Each column has a counter of the walls left, its bits spread over COUNTER_BITS rows of words. A k
// too large for it never counts down, which keeps more cells than needed and is still exact.
typedef struct {
    uint64_t counted;
    uint64_t full[COUNTER_BITS];
    Plane bits;
} Counters;

static void extend_by_a_row(Counters counters, const uint64_t *restrict walls,
                            const uint64_t *restrict faces, uint64_t *restrict lines) {
    uint64_t *restrict bits = counters.bits.bits;
    const size_t words = (size_t)counters.bits.words;
    for (size_t word = 0; word < words; word++) {
        uint64_t counter[COUNTER_BITS];
        uint64_t alive = 0;
        for (size_t bit = 0; bit < COUNTER_BITS; bit++)
            alive |= counter[bit] = bits[bit * words + word];
        uint64_t borrow = walls[word] & alive & counters.counted;
        alive = 0;
        for (size_t bit = 0; bit < COUNTER_BITS; bit++) {
            counter[bit] ^= borrow;
            borrow &= counter[bit];
            alive |= bits[bit * words + word] =
                counter[bit] ^ ((counter[bit] ^ counters.full[bit]) & faces[word]);
        }
        lines[word] |= alive;
    }
}

// What is within K walls of a face, up or down its column.
static Plane column_lines(Search *search, const Plane *walls) {
    const Plane faces = find_column_faces(search, walls);
    const Plane lines = plane_create(search, walls->rows, walls->cols);
    const bool counts = search->k + 1 < 1 << COUNTER_BITS;
    Counters counters = {.counted = counts ? UINT64_MAX : 0};
    for (int bit = 0; bit < COUNTER_BITS; bit++)
        counters.full[bit] = !counts || (search->k + 1) >> bit & 1 ? UINT64_MAX : 0;
    for (int goes_up = 0; goes_up < 2; goes_up++) {
        counters.bits = plane_create(search, COUNTER_BITS, walls->cols);
        for (int i = 0; i < walls->rows; i++) {
            const int r = goes_up ? walls->rows - 1 - i : i;
            extend_by_a_row(counters, plane_row(walls, r), plane_row(&faces, r),
                            plane_row(&lines, r));
        }
    }
    return lines;
}

// Every line also gets a point at each multiple of LONGEST_LINK.
Turns turns_find(Search *search) {
    const Plane walls = plane_of_walls(search);
    const Plane walls_turned = plane_transposed(search, &walls);
    const Plane across_turned = column_lines(search, &walls_turned);
    const Plane across = plane_transposed(search, &across_turned);
    const Plane points = column_lines(search, &walls);
    const Plane cuts = plane_create(search, 1, walls.cols);
    for (int col = 0; col < walls.cols; col += LONGEST_LINK)
        cuts.bits[col / 64] |= (uint64_t)1 << col % 64;
    for (int r = 0; r < walls.rows; r++) {
        const uint64_t cut = r % LONGEST_LINK ? 0 : UINT64_MAX;
        const uint64_t *along = plane_row(&across, r);
        uint64_t *down = plane_row(&points, r);
        for (int word = 0; word < walls.words; word++)
            down[word] = (down[word] & (along[word] | cut)) | (along[word] & cuts.bits[word]);
    }
    search->work += (uint64_t)grid_cells(search->grid) / CELLS_PER_OPERATION;
    return (Turns){points, plane_count(&points)};
}
