// The kernels for AVX-512: 16 layers of a tile in one register. Budgets stay 32 to a vector.
#include "solvers/kernels/lanes_avx2.h"

#define LAYERS_PER_VECTOR 16
#include "solvers/kernels/kernel_set.h"

const Kernels KERNELS_AVX512 = KERNEL_SET("avx512");
