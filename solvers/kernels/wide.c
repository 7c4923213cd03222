// The budget kernels for a K that does not fit a byte, on any CPU.
#include <stdint.h>

typedef uint32_t Lane;
#include "solvers/kernels/lanes_portable.h"

#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/wave_level.h"

const BudgetKernels WIDE_BUDGET_KERNELS = {sizeof(Lane), wave_level, detour_block, straight_sweep};
