// What a sample of the rows says about a grid's walls.
#ifndef SOLVERS_AUTO_TEXTURE_H
#define SOLVERS_AUTO_TEXTURE_H

#include "solvers/support/search.h"

// Counts within the sample.
typedef struct {
    uint64_t cells; // at least 1
    uint64_t walls;
    uint64_t faces;           // sides that a wall shares with an open cell
    uint64_t corners;         // squares of 2 x 2 cells with an odd number of walls
    uint64_t rows;            // at least 1
    uint64_t rows_with_faces; // above or below one of their open cells
} Texture;

Texture texture_of(const Grid *grid);

// The cells that a route breaks to cross a typical wall, to the nearest. Such a wall has two faces
// for so many cells. A slanting one has more, and two corners for each of those.
static inline uint64_t texture_thickness(Texture texture) {
    const uint64_t faces = texture.faces - MIN(texture.corners / 2, texture.faces) + 1;
    return MAX((4 * texture.walls + faces) / (2 * faces), 1);
}

// The cells that a search can reach, which those deep in rock are not.
static inline uint64_t texture_area(Texture texture, const Search *search) {
    const uint64_t near_open =
        texture.cells - texture.walls + texture.faces * ((uint64_t)search->k / 2 + 1);
    return (uint64_t)grid_cells(search->grid) * MIN(near_open, texture.cells) / texture.cells;
}

// The turning points (engines/priced/turns.c) to expect: two for each corner, but no more than the
// crossings of the rows that have faces with as large a share of the columns.
static inline uint64_t texture_turns(Texture texture, const Grid *grid) {
    const uint64_t cells = (uint64_t)grid_cells(grid);
    return MIN(2 * cells * texture.corners / texture.cells,
               cells * texture.rows_with_faces / texture.rows * texture.rows_with_faces /
                   texture.rows);
}

#endif
