// What a sample of the rows says about a grid's walls.
#ifndef SOLVERS_SUPPORT_TEXTURE_H
#define SOLVERS_SUPPORT_TEXTURE_H

#include "core/grid.h"
#include "core/util/number.h"

// Counts within the sample.
typedef struct {
    uint64_t cells, walls;
    uint64_t faces;   // sides that a wall shares with an open cell
    uint64_t corners; // squares of 2 x 2 cells with an odd number of walls
} Texture;

Texture texture_of(const Grid *grid);

// With more corners than this, most cells are places where a route may have to turn.
static inline bool texture_is_plain(Texture texture) {
    enum { CELLS_PER_CORNER = 300 };
    return texture.corners * CELLS_PER_CORNER < texture.cells;
}

// Straight walls have hardly a corner for their faces, a narrow maze up to 40 for each 100, stones
// and random walls about 50, and thick diagonal walls 100.
static inline uint64_t texture_bends(Texture texture) {
    return 100 * texture.corners / (texture.faces + 1);
}

// Walls lie about 2 * cells / faces apart. Its bends times that distance are about 70 in a maze of
// any width, and less where walls run straight for many times their distance.
static inline bool texture_is_straight(Texture texture) {
    return 200 * texture.corners * texture.cells < 50 * texture.faces * texture.faces;
}

static inline bool texture_is_mazy(Texture texture) {
    return texture_bends(texture) >= 12 && texture_bends(texture) < 40 &&
           100 * texture.walls > 25 * texture.cells;
}

static inline bool texture_is_scattered(Texture texture) {
    return texture_bends(texture) >= 40 && texture_bends(texture) < 75;
}

// Fewer stones than this block a route only together with long walls.
static inline bool texture_is_random(Texture texture) {
    return texture_is_scattered(texture) && 100 * texture.walls > 30 * texture.cells;
}

enum { THICK_WALL = 3 };

// A wall of thickness t has 2 faces for t cells.
static inline uint64_t texture_thickness(Texture texture) {
    return MAX((4 * texture.walls + texture.faces) / (2 * texture.faces + 1), 1);
}

#endif
