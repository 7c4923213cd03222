// The vector code behind bitset, wave, detour, bundle and priced. Each inner loop is written once,
// in a header of this folder, and compiled once per instruction set; the set is picked at run time.
#ifndef SOLVERS_KERNELS_KERNELS_H
#define SOLVERS_KERNELS_KERNELS_H

#include "solvers/kernels/fuel.h"
#include "solvers/kernels/labels.h"
#include "solvers/support/strips.h"
#include "solvers/support/tiles.h"

// A word is 16 cells of one colour and layer, in a tile's even rows or its odd rows: position
// 4 * (row / 2) + column / 2. A tile is a vector of layers of the one, then of the other, and so
// on.
typedef struct {
    Tiles tiles;          // with the even rows' walls moved to the low half of each mask
    size_t lanes;         // a multiple of layers_per_vector
    uint16_t *reached[2]; // by colour
} BitsetLayers;

typedef struct {
    void *budgets[2]; // by colour
    LiveTiles live;
    uint64_t work;
} WaveSide;

// A block of a deep strip. Strips read each other's outer rows from copies, a budget for each step.
typedef struct {
    void *budgets;
    const uint8_t *walls;
    const void *above, *below; // the rows next to it
    void *top, *bottom;        // the copies of its own
} DetourBlock;

typedef struct {
    bool any_step, first_step, last_step; // in the order of the sweep
    uint32_t top, bottom;                 // the steps at which those rows changed
} BlockChange;

typedef struct {
    const uint8_t *walls;
    void *edge;                 // in: the row above the strip; out: its last row
    int blocks;                 // where the sweep must stop; never less than for the strip before
    int first_block, end_block; // the part of `edge` that may hold a budget, in and out
    int goal_step, goal_lane;
    bool goal_reached; // had this been the last strip
} StraightSweep;

#define SIDES_MET SIZE_MAX

typedef struct {
    int depth; // of the strips that they read
    BlockChange (*sweep)(const DetourBlock *block, bool is_from_goal);
    bool (*meets)(const void *ours, const void *theirs, const uint8_t *walls, uint32_t full_budget);
} DetourKernels;

// The kernels that keep a budget per cell.
typedef struct {
    size_t lane_bytes;
    // Returns the number of tiles woken, or SIDES_MET.
    size_t (*wave_level)(const Tiles *tiles, WaveSide *side, const WaveSide *other,
                         uint32_t full_budget);
    // Of one colour of a tile.
    uint32_t (*count_reached)(const void *budgets, uint32_t tile);
    const DetourKernels *detour;
    // Returns the number of blocks swept.
    int (*straight_sweep)(StraightSweep *sweep);
} BudgetKernels;

struct Kernels {
    const char *name;
    int layers_per_vector;
    // Returns the number of tiles woken.
    size_t (*bitset_level)(const BitsetLayers *sets, const LiveTiles *live);
    // False to give up.
    bool (*bundle_batch)(Bundle *bundle);
    FuelKernels fuel;
    BudgetKernels budgets_8;
    const BudgetKernels *budgets_16;
};

extern const Kernels KERNELS_PORTABLE, KERNELS_AVX2, KERNELS_AVX512, KERNELS_NEON;
extern const DetourKernels DETOUR_AVX512, DETOUR_AVX512_16;
extern const BudgetKernels BUDGETS_PORTABLE_16, BUDGETS_AVX2_16, BUDGETS_AVX512_16,
    BUDGETS_PORTABLE_32;

enum { MAX_KERNEL_SETS = 3 };
// The sets that this CPU can run, best last. Returns how many.
int kernels_available(const Kernels *sets[MAX_KERNEL_SETS]);
// The best set, or the one that WALLBREAK_ISA names. NULL if that cannot run here.
const Kernels *kernels_choose(Error *error);

static inline const BudgetKernels *kernels_for_budget(const Kernels *kernels, int k) {
    return k < UINT8_MAX    ? &kernels->budgets_8
           : k < UINT16_MAX ? kernels->budgets_16
                            : &BUDGETS_PORTABLE_32;
}

static inline void budget_set(const BudgetKernels *kernels, void *budgets, size_t lane,
                              uint32_t budget) {
    memcpy((char *)budgets + lane * kernels->lane_bytes, &budget, kernels->lane_bytes);
}

static inline uint32_t budget_get(const BudgetKernels *kernels, const void *budgets, size_t lane) {
    return kernels->lane_bytes == 1   ? ((const uint8_t *)budgets)[lane]
           : kernels->lane_bytes == 2 ? ((const uint16_t *)budgets)[lane]
                                      : ((const uint32_t *)budgets)[lane];
}

#endif
