// A bit per cell in whole words per row, for working out properties of many cells at a time.
#ifndef SOLVERS_SUPPORT_PLANE_H
#define SOLVERS_SUPPORT_PLANE_H

#include "solvers/support/search.h"

typedef struct {
    int rows, cols;
    int words; // per row
    uint64_t *bits;
} Plane;

Plane plane_create(Search *search, int rows, int cols);
// The walls; the bits past the last column are walls too.
Plane plane_of_walls(Search *search);
// The bits past the last column of the result are 0.
Plane plane_transposed(Search *search, const Plane *plane);
// The cells whose neighbours are all set, as if those outside were.
Plane plane_surrounded(Search *search, const Plane *plane);
uint64_t plane_count(const Plane *plane);

static inline uint64_t *plane_row(const Plane *plane, int row) {
    return plane->bits + (size_t)row * (size_t)plane->words;
}

static inline size_t plane_words(const Plane *plane) {
    return (size_t)plane->rows * (size_t)plane->words;
}

// For each cell of a word, the bit of its left neighbour.
static inline uint64_t plane_left(const uint64_t *row, int word) {
    return row[word] << 1 | (word > 0 ? row[word - 1] >> 63 : 0);
}

static inline uint64_t plane_right(const uint64_t *row, int word, int words) {
    return row[word] >> 1 | (word + 1 < words ? row[word + 1] << 63 : 0);
}

// Without relying on an instruction that not every x86-64 has.
static inline uint64_t count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return ((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56;
}

#endif
