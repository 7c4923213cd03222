// The kernels for budgets of 16 bits, for AVX2 and AVX-512.
#include "solvers/kernels/lanes_avx2_16.h"

#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/straight_sweep.h"
#include "solvers/kernels/wave_level.h"

static const DetourKernels DETOUR = DETOUR_KERNELS;
const BudgetKernels BUDGETS_AVX2_16 = {sizeof(Lane), wave_level, count_reached, &DETOUR,
                                       straight_sweep};
const BudgetKernels BUDGETS_AVX512_16 = {sizeof(Lane), wave_level, count_reached, &DETOUR_AVX512_16,
                                         straight_sweep};
