/* The AVX-512 kernel with SIMDe's instructions in place of the processor's. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/and.h>
#include <simde/x86/avx512/cmpeq.h>
#include <simde/x86/avx512/compress.h>
#include <simde/x86/avx512/min.h>
#include <simde/x86/avx512/setzero.h>
#include <simde/x86/avx512/sllv.h>
#include <simde/x86/avx512/srlv.h>
#include <simde/x86/avx512/storeu.h>
#include <simde/x86/avx512/test.h>

#define KERNEL
#define KERNEL_IS_EMULATED
#include "solvers/queens/lanes_avx512.h"

#include "solvers/queens/kernel_body.h"

static bool runs_anywhere(void) {
    return true;
}

const Kernel emulated_avx512_kernel = {runs_anywhere, count_completions};
