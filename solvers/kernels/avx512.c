// The kernels for AVX-512: the vectors of AVX2, which 16 layers fill, with three-way logic.
#include "solvers/kernels/fuel_avx512.h"
#include "solvers/kernels/labels_avx512.h"
#include "solvers/kernels/lanes_avx2.h"

#define LAYERS_PER_VECTOR 16
#include "solvers/kernels/kernel_set.h"

const Kernels KERNELS_AVX512 = KERNEL_SET("avx512", &DETOUR_AVX512, &BUDGETS_AVX512_16);
