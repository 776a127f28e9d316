/* The counting kernel on AVX2: eight boards a vector, packed by a table of permutations. */
#include "core/machine.h"
#include "solvers/queens/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL MODERN_CPU

enum { LANES = 8 };
typedef uint32_t Lanes __attribute__((vector_size(4 * LANES)));

typedef struct Distance {
    Lanes shift, factor;
} Distance;

typedef struct Choice {
    __m256i order;
    size_t count;
} Choice;

/* For each set of lanes, their numbers in rising order, four bits each. */
#define PUSH(set, lane, rest) ((rest) << 4 * ((set) >> (lane)&1) | (lane) * ((set) >> (lane)&1))
#define PUSH_2(set, lane, rest) PUSH(set, lane, PUSH(set, (lane) + 1, rest))
#define ORDER(set) PUSH_2(set, 0, PUSH_2(set, 2, PUSH_2(set, 4, PUSH_2(set, 6, 0))))
#define ORDERS_4(set) ORDER(set), ORDER((set) + 1), ORDER((set) + 2), ORDER((set) + 3)
#define ORDERS_16(set) ORDERS_4(set), ORDERS_4((set) + 4), ORDERS_4((set) + 8), ORDERS_4((set) + 12)
#define ORDERS_64(set)                                                                             \
    ORDERS_16(set), ORDERS_16((set) + 16), ORDERS_16((set) + 32), ORDERS_16((set) + 48)
static const int32_t orders[256] = {ORDERS_64(0), ORDERS_64(64), ORDERS_64(128), ORDERS_64(192)};

KERNEL ALWAYS_INLINE Distance distance_of(int rows) {
    return (Distance){(Lanes){0} + (uint32_t)rows, (Lanes){0} + (1 + (UINT32_C(1) << rows))};
}

/* One product stands for queens | queens << distance. */
KERNEL ALWAYS_INLINE Lanes lanes_attacked(Lanes queens, Distance distance) {
    return queens * distance.factor |
           (Lanes)_mm256_srlv_epi32((__m256i)queens, (__m256i)distance.shift);
}

KERNEL ALWAYS_INLINE Lanes lanes_both(Lanes a, Lanes b) {
    return (Lanes)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

KERNEL ALWAYS_INLINE Lanes lanes_narrow(Lanes a, Lanes b) {
    return a & (b | (Lanes)(b == 0));
}

KERNEL ALWAYS_INLINE Choice choose_negative(Lanes lanes) {
    int set = _mm256_movemask_ps((__m256)lanes);
    __m256i shifts = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    return (Choice){_mm256_srlv_epi32(_mm256_set1_epi32(orders[set]), shifts),
                    (size_t)__builtin_popcount((unsigned)set)};
}

/* No column is the top bit, so the negation of any bits is negative. */
KERNEL ALWAYS_INLINE Choice where_any(Lanes bits) {
    return choose_negative(-bits);
}

KERNEL ALWAYS_INLINE Choice where_only(Lanes any, Lanes none) {
    return choose_negative(-any & (none - 1));
}

KERNEL ALWAYS_INLINE size_t choice_count(Choice choice) {
    return choice.count;
}

KERNEL ALWAYS_INLINE void lanes_pack(uint32_t *words, Lanes lanes, Choice choice) {
    _mm256_storeu_si256((void *)words, _mm256_permutevar8x32_epi32((__m256i)lanes, choice.order));
}

#include "solvers/queens/kernel_body.h"

const Kernel avx2_kernel = {machine_is_modern, count_completions};
#else
const Kernel avx2_kernel = {0};
#endif
