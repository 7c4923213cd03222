// The kernels for AVX2.
#include "solvers/kernels/fuel_avx2.h"
#include "solvers/kernels/labels_avx2.h"
#include "solvers/kernels/lanes_avx2.h"

#define LAYERS_PER_VECTOR 16
#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/kernel_set.h"

static const DetourKernels DETOUR = DETOUR_KERNELS;
const Kernels KERNELS_AVX2 = KERNEL_SET("avx2", &DETOUR, &BUDGETS_AVX2_16);
