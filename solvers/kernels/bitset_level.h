// One level of the bitset solver, for vectors of LAYERS_PER_VECTOR words.
// A cell joins layer k if it is open and a neighbour is in layer k, or a neighbour is in k - 1.
#include "solvers/kernels/wake_level.h"

typedef uint32_t Layers __attribute__((vector_size(4 * LAYERS_PER_VECTOR), may_alias));

// ONE_LAYER_UP is the last lane of one vector, then all but the last of the next.
#if LAYERS_PER_VECTOR == 4
#define ONE_LAYER_UP 3, 4, 5, 6
#define EACH_LANE_XOR(x) 0 ^ (x), 1 ^ (x), 2 ^ (x), 3 ^ (x)
#elif LAYERS_PER_VECTOR == 8
#define ONE_LAYER_UP 7, 8, 9, 10, 11, 12, 13, 14
#define EACH_LANE_XOR(x) 0 ^ (x), 1 ^ (x), 2 ^ (x), 3 ^ (x), 4 ^ (x), 5 ^ (x), 6 ^ (x), 7 ^ (x)
#else
#define ONE_LAYER_UP 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
#define EACH_LANE_XOR(x)                                                                           \
    0 ^ (x), 1 ^ (x), 2 ^ (x), 3 ^ (x), 4 ^ (x), 5 ^ (x), 6 ^ (x), 7 ^ (x), 8 ^ (x), 9 ^ (x),      \
        10 ^ (x), 11 ^ (x), 12 ^ (x), 13 ^ (x), 14 ^ (x), 15 ^ (x)
#endif
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Layers){__VA_ARGS__})
#endif

static inline uint32_t union_of_layers(const Layers *layers) {
    Layers all = *layers;
    all |= SHUFFLE(all, all, EACH_LANE_XOR(1));
    all |= SHUFFLE(all, all, EACH_LANE_XOR(2));
#if LAYERS_PER_VECTOR >= 8
    all |= SHUFFLE(all, all, EACH_LANE_XOR(4));
#endif
#if LAYERS_PER_VECTOR >= 16
    all |= SHUFFLE(all, all, EACH_LANE_XOR(8));
#endif
    return all[0];
}

// `down` is the number of vectors in a tile.
__attribute__((always_inline)) static inline void
update_tiles(const BitsetLayers *sets, const LiveTiles *live, ptrdiff_t down) {
    const int colour = live->colour;
    const uint32_t pitch = sets->tiles.pitch;
    const ptrdiff_t across = down * pitch;
    const uint32_t *walls = sets->tiles.walls[colour];
    const Layers *sources = (const Layers *)(const void *)sets->reached[!colour];
    Layers *targets = (Layers *)(void *)sets->reached[colour];
    // The other colour's cell at the same position is one neighbour in the row. The second is one
    // position to the left on every other row, and one to the right on the rows between.
    const uint32_t first = TILE_EDGES[colour][LEFT_EDGE];
    const uint32_t last = TILE_EDGES[colour][RIGHT_EDGE];
    const uint32_t after_first = first * 14;
    const uint32_t before_last = (last >> 3) * 7;

    uint32_t *changed = live->changed;
    for (const uint32_t *next = live->live, *end = next + live->count; next < end; next++) {
        const uint32_t tile = *next;
        const Layers wall = (Layers){0} + walls[tile];
        const Layers *from = sources + tile * down;
        Layers *to = targets + tile * down;
        Layers lower = {0};
        Layers gained = {0};
        for (ptrdiff_t vector = 0; vector < down; vector++, from++, to++) {
            Layers here = *from;
            Layers near = here | here << 4 | here >> 4 | from[-down] >> 28 | from[down] << 28 |
                          (here << 1 & after_first) | (here >> 1 & before_last) |
                          (from[-across] >> 3 & first) | (from[across] << 3 & last);
            Layers reached = (near & ~wall) | SHUFFLE(lower, near, ONE_LAYER_UP);
            gained |= reached & ~*to;
            *to |= reached;
            lower = near;
        }
        *changed++ = union_of_layers(&gained);
    }
}

static size_t bitset_level(const BitsetLayers *sets, const LiveTiles *live) {
    // With the count a constant, the usual sizes compile to straight code.
    ptrdiff_t vectors = (ptrdiff_t)(sets->lanes / LAYERS_PER_VECTOR);
    if (vectors == 1)
        update_tiles(sets, live, 1);
    else if (vectors == 2)
        update_tiles(sets, live, 2);
    else
        update_tiles(sets, live, vectors);
    return wake_level(&sets->tiles, live);
}
