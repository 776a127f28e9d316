/* Seeded random numbers (SplitMix64), the same on every machine. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* A bijection in which every input bit reaches every output bit; it also serves as a hash. */
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* Each stream of a seed is independent of the others. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){random_mix(random_mix(seed) + stream)};
}

static inline uint64_t random_next(Random *random) {
    return random_mix(random->state += 0x9e3779b97f4a7c15);
}

/* From 0 to bound - 1. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

/* At least 0 and less than 1. */
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

#endif
