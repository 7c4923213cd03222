// The kernels for budgets of 16 bits, on any CPU.
#include <stdint.h>

typedef uint16_t Lane;
#include "solvers/kernels/lanes_portable.h"

#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/straight_sweep.h"
#include "solvers/kernels/wave_level.h"

static const DetourKernels DETOUR = DETOUR_KERNELS;
const BudgetKernels BUDGETS_PORTABLE_16 = {sizeof(Lane), wave_level, count_reached, &DETOUR,
                                           straight_sweep};
