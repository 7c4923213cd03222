// The grid: one bit per cell, 1 for a wall, with the number of walls that may be broken.
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "core/util/text.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "grid rows are read as little-endian words"
#endif

enum { GRID_MAX_CELLS = 100000000, NO_ROUTE = -1, DIRECTIONS = 4 };

// Right, down, left, up: `direction ^ 2` is the opposite one.
static const int ROW_STEP[DIRECTIONS] = {0, 1, 0, -1};
static const int COL_STEP[DIRECTIONS] = {1, 0, -1, 0};

typedef struct {
    int row, col;
} Cell;

static inline Cell cell_step(Cell cell, int direction) {
    return (Cell){cell.row + ROW_STEP[direction], cell.col + COL_STEP[direction]};
}

// Neighbouring rows, or columns.
typedef struct {
    int first, count;
} Span;

typedef struct {
    int rows, cols;
    int64_t k;
    size_t stride; // bytes per row; the bits past `cols` are 0
    uint8_t *bits; // followed by slack, so that a word may be read at any byte of a row
} Grid;

bool grid_size_allowed(int64_t rows, int64_t cols, Error *error);
// An all-open grid.
bool grid_create(Grid *grid, int64_t rows, int64_t cols, int64_t k, Error *error);
// A grid that uses these bytes, which hold its rows already. Free either, not both.
Grid grid_over(Text *bits, int64_t rows, int64_t cols);
bool grid_copy(Grid *copy, const Grid *grid, Error *error);
// A copy without some rows and some columns.
bool grid_cut(Grid *cut, const Grid *grid, Span rows, Span cols, Error *error);
bool grid_transpose(Grid *grid, Error *error);
// Reverses the order of the rows, of the columns, or both. Corners may end up walled.
void grid_flip(Grid *grid, bool rows, bool cols);
void grid_open_corners(Grid *grid);
void grid_free(Grid *grid);

// Sets a rectangle, ends included, clipped to the grid.
void grid_fill(Grid *grid, int64_t top, int64_t left, int64_t bottom, int64_t right, bool wall);
int64_t grid_wall_count(const Grid *grid);
uint64_t grid_hash(const Grid *grid);

static inline int64_t grid_cells(const Grid *grid) {
    return (int64_t)grid->rows * grid->cols;
}

static inline bool grid_contains(const Grid *grid, int64_t row, int64_t col) {
    return row >= 0 && row < grid->rows && col >= 0 && col < grid->cols;
}

static inline uint8_t *grid_row(const Grid *grid, int row) {
    return grid->bits + (size_t)row * grid->stride;
}

static inline bool grid_wall(const Grid *grid, int row, int col) {
    return (grid_row(grid, row)[col >> 3] >> (col & 7)) & 1;
}

static inline void grid_set(Grid *grid, int row, int col, bool wall) {
    uint8_t *byte = &grid_row(grid, row)[col >> 3];
    unsigned bit = 1U << (col & 7);
    *byte = (uint8_t)(wall ? *byte | bit : *byte & ~bit);
}

// The cells of a row from column 64 * word on. Whatever lies past the grid reads as wall.
static inline uint64_t grid_word(const Grid *grid, int row, int word) {
    int inside = grid->cols - 64 * word;
    if (row >= grid->rows || inside <= 0)
        return UINT64_MAX;
    uint64_t bits;
    memcpy(&bits, grid_row(grid, row) + (size_t)word * 8, sizeof bits);
    return inside < 64 ? bits | UINT64_MAX << inside : bits;
}

// K, less what no route needs: a straight one has only rows + cols - 3 cells between its ends.
static inline int grid_useful_k(const Grid *grid) {
    int between = grid->rows + grid->cols - 3;
    return between < 0 ? 0 : grid->k < between ? (int)grid->k : between;
}

#endif
