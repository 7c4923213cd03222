// Compiles every kernel for one instruction set. Include a fuel_*.h, a labels_*.h and a lanes_*.h,
// and define LAYERS_PER_VECTOR first.
#include "solvers/kernels/bitset_level.h"
#include "solvers/kernels/bundle_batch.h"
#include "solvers/kernels/fuel_residues.h"
#include "solvers/kernels/straight_sweep.h"
#include "solvers/kernels/wave_level.h"

#define KERNEL_SET(name, detour, budgets_16)                                                       \
    {                                                                                              \
        name, LAYERS_PER_VECTOR, bitset_level, bundle_batch,                                       \
            {spread_fuel, spread_residues, find_breaches, open_breaches},                          \
            {sizeof(Lane), wave_level, count_reached, detour, straight_sweep}, budgets_16          \
    }
