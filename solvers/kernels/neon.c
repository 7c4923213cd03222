// The kernels for NEON, which every 64-bit Arm has.
#include "solvers/kernels/fuel_portable.h"
#include "solvers/kernels/labels_portable.h"
#include "solvers/kernels/lanes_neon.h"

#define LAYERS_PER_VECTOR 8
#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/kernel_set.h"

static const DetourKernels DETOUR = DETOUR_KERNELS;
const Kernels KERNELS_NEON = KERNEL_SET("neon", &DETOUR, &BUDGETS_PORTABLE_16);
