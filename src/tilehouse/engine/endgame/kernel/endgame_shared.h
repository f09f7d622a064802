/* Words that threads share without a lock. No order is promised: readers check what they get. */
#ifndef TILEHOUSE_ENDGAME_SHARED_H
#define TILEHOUSE_ENDGAME_SHARED_H

#include <stdint.h>

static inline uint64_t th_peek(const uint64_t *word) { return *(const volatile uint64_t *)word; }

static inline void th_poke(uint64_t *word, uint64_t value) { *(volatile uint64_t *)word = value; }

#endif
