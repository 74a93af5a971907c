// Nim: prints a winning move for each case, or "lose".
#include <stdio.h>

#define MOST_PILES 32

static void answer(const int piles[], int count) {
    int nim_sum = 0;
    for (int i = 0; i < count; i++) {
        nim_sum ^= piles[i];
    }
    for (int i = 0; i < count; i++) {
        // Leaving this many stones makes the nim-sum 0.
        int target = piles[i] ^ nim_sum;
        if (target < piles[i]) {
            printf("%d %d\n", i + 1, piles[i] - target);
            return;
        }
    }
    // Only a nim-sum of 0 lets no pile shrink.
    puts("lose");
}

int main(void) {
    int cases, count, piles[MOST_PILES];
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) {
        if (scanf("%d", &count) != 1) return 1;
        for (int i = 0; i < count; i++) {
            if (scanf("%d", &piles[i]) != 1) return 1;
        }
        answer(piles, count);
    }
}
