// One level of the bitset solver, for vectors of LAYERS_PER_VECTOR words.
// A cell joins layer k if it is open and a neighbour is in layer k, or a neighbour is in k - 1.
//
// A word is a tile's even rows or its odd rows. Two of a cell's neighbours are then at its own
// position, and the other two lie the same way for the whole word: half the shifts of a mixed word.
#include "solvers/kernels/kernels.h"
#include "solvers/kernels/wake_level.h"

typedef uint16_t Layers __attribute__((vector_size(2 * LAYERS_PER_VECTOR), may_alias));
typedef uint16_t WallWord __attribute__((may_alias));
typedef uint32_t WordPairs __attribute__((vector_size(2 * LAYERS_PER_VECTOR)));

// ONE_LAYER_UP is the last lane of one vector, then all but the last of the next. PAIRS_FROM takes
// lanes from two vectors in turn, in the order that one instruction can.
#define FOUR_PAIRS(i)                                                                              \
    (i), (i) + LAYERS_PER_VECTOR, (i) + 1, (i) + 1 + LAYERS_PER_VECTOR, (i) + 2,                   \
        (i) + 2 + LAYERS_PER_VECTOR, (i) + 3, (i) + 3 + LAYERS_PER_VECTOR
#if LAYERS_PER_VECTOR == 8
#define ONE_LAYER_UP 7, 8, 9, 10, 11, 12, 13, 14
#define PAIRS_FROM(i) FOUR_PAIRS(i)
#define EACH_PAIR_XOR(x) 0 ^ (x), 1 ^ (x), 2 ^ (x), 3 ^ (x)
#else
#define ONE_LAYER_UP 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
#define PAIRS_FROM(i) FOUR_PAIRS(i), FOUR_PAIRS((i) + 8)
#define EACH_PAIR_XOR(x) 0 ^ (x), 1 ^ (x), 2 ^ (x), 3 ^ (x), 4 ^ (x), 5 ^ (x), 6 ^ (x), 7 ^ (x)
#endif
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

static inline Layers one_layer_up(Layers lower, Layers layers) {
#if defined(__SSE2__) && !defined(__SSSE3__)
    // Plain x86-64 shifts one vector at a time, and would otherwise move the lanes singly.
    const Layers none = {0};
    return SHUFFLE(none, layers, ONE_LAYER_UP) | SHUFFLE(lower, none, ONE_LAYER_UP);
#else
    return SHUFFLE(lower, layers, ONE_LAYER_UP);
#endif
}

// The even rows in the low half.
static inline uint32_t union_of_layers(Layers even, Layers odd) {
    WordPairs all =
        (WordPairs)(SHUFFLE(even, odd, PAIRS_FROM(0)) | SHUFFLE(even, odd, PAIRS_FROM(4)));
#if LAYERS_PER_VECTOR == 16
    all |= SHUFFLE(all, all, EACH_PAIR_XOR(4));
#endif
    all |= SHUFFLE(all, all, EACH_PAIR_XOR(2));
    all |= SHUFFLE(all, all, EACH_PAIR_XOR(1));
    return all[0];
}

// The cells whose neighbour in the row, other than the one at their own position, is in `from`.
static inline Layers beside(const Layers *from, ptrdiff_t across, bool in_odd_columns) {
    return in_odd_columns ? (*from >> 1 & 0x7777) | (from[across] << 3 & 0x8888)
                          : (*from << 1 & 0xEEEE) | (from[-across] >> 3 & 0x1111);
}

// Returns the cells gained. `near` only grows from level to level, so nothing of `*to` is lost.
static inline Layers enter_layers(Layers *to, Layers lower, Layers near, uint16_t walls) {
    Layers reached = (near & ~((Layers){0} + walls)) | one_layer_up(lower, near);
    Layers gained = reached ^ *to;
    *to = reached;
    return gained;
}

// `down` is the number of vectors in a tile.
__attribute__((always_inline)) static inline void
update_tiles(const BitsetLayers *sets, const LiveTiles *live, ptrdiff_t down, int colour) {
    const ptrdiff_t across = down * sets->tiles.pitch;
    const WallWord *walls = (const WallWord *)sets->tiles.walls[colour];
    const Layers *sources = (const Layers *)(const void *)sets->reached[!colour];
    Layers *targets = (Layers *)(void *)sets->reached[colour];
    uint32_t *changed = live->changed;
    for (const uint32_t *next = live->live, *end = next + live->count; next < end; next++) {
        const ptrdiff_t tile = *next;
        const Layers *from = sources + tile * down;
        Layers *to = targets + tile * down;
        Layers lower_even = {0}, lower_odd = {0}, gained_even = {0}, gained_odd = {0};
        for (ptrdiff_t vector = 0; vector < down; vector += 2, from += 2, to += 2) {
            Layers level = from[0] | from[1];
            Layers even =
                level | from[1] << 4 | from[1 - down] >> 12 | beside(from, across, colour);
            Layers odd =
                level | from[0] >> 4 | from[down] << 12 | beside(from + 1, across, !colour);
            gained_even |= enter_layers(to, lower_even, even, walls[2 * tile]);
            gained_odd |= enter_layers(to + 1, lower_odd, odd, walls[2 * tile + 1]);
            lower_even = even;
            lower_odd = odd;
        }
        *changed++ = union_of_layers(gained_even, gained_odd);
    }
}

// TILE_EDGES, with the even rows in the low half.
static const TileEdges BITSET_EDGES[2] = {
    {0x0000000F, 0xF0000000, 0x00001111, 0x88880000},
    {0x0000000F, 0xF0000000, 0x11110000, 0x00008888},
};

__attribute__((always_inline)) static inline size_t
level_of_colour(const BitsetLayers *sets, const LiveTiles *live, int colour) {
    // With the count a constant, the usual sizes compile to straight code.
    ptrdiff_t vectors = (ptrdiff_t)(sets->lanes / LAYERS_PER_VECTOR);
    if (vectors == 1)
        update_tiles(sets, live, 2, colour);
    else if (vectors == 2)
        update_tiles(sets, live, 4, colour);
    else
        update_tiles(sets, live, 2 * vectors, colour);
    return wake_level(&sets->tiles, live, BITSET_EDGES[colour]);
}

static size_t bitset_level(const BitsetLayers *sets, const LiveTiles *live) {
    return live->colour ? level_of_colour(sets, live, 1) : level_of_colour(sets, live, 0);
}
