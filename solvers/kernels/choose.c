#include "solvers/kernels/kernels.h"

#include <stdlib.h>

int kernels_available(const Kernels *sets[MAX_KERNEL_SETS]) {
    int count = 0;
    sets[count++] = &KERNELS_PORTABLE;
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("popcnt"))
        return count;
    sets[count++] = &KERNELS_AVX2;
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl"))
        sets[count++] = &KERNELS_AVX512;
#elif defined(__aarch64__)
    sets[count++] = &KERNELS_NEON;
#endif
    return count;
}

const Kernels *kernels_choose(Error *error) {
    static const char *const NAMES[] = {"portable", "avx2", "avx512", "neon"};
    const Kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_available(sets);
    const char *forced = getenv("WALLBREAK_ISA");
    if (!forced || !*forced)
        return sets[count - 1];
    for (int i = 0; i < count; i++)
        if (strcmp(sets[i]->name, forced) == 0)
            return sets[i];
    error_set(error, "WALLBREAK_ISA=%s: choose portable, avx2, avx512 or neon", forced);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(NAMES[i], forced) == 0)
            error_set(error, "WALLBREAK_ISA=%s: this CPU does not support it; its best is %s",
                      forced, sets[count - 1]->name);
    return NULL;
}
