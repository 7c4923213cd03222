// The kernels for any CPU.
#include <stdint.h>

typedef uint8_t Lane;
#include "solvers/kernels/fuel_portable.h"
#include "solvers/kernels/labels_portable.h"
#include "solvers/kernels/lanes_portable.h"

#define LAYERS_PER_VECTOR 8
#include "solvers/kernels/detour_block.h"
#include "solvers/kernels/kernel_set.h"

static const DetourKernels DETOUR = DETOUR_KERNELS;
const Kernels KERNELS_PORTABLE = KERNEL_SET("portable", &DETOUR, &BUDGETS_PORTABLE_16);
