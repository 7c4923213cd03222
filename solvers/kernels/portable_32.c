// The kernels for budgets of 32 bits, on any CPU.
#include <stdint.h>

typedef uint32_t Lane;
#include "solvers/kernels/lanes_portable.h"

#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/straight_sweep.h"
#include "solvers/kernels/wave_level.h"

static const DetourKernels DETOUR = DETOUR_KERNELS;
const BudgetKernels BUDGETS_PORTABLE_32 = {sizeof(Lane), wave_level, count_reached, &DETOUR,
                                           straight_sweep};
