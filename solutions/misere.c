// Misere Nim, where the last stone loses: prints a winning move for each case, or "lose".
#include <stdio.h>

#define MOST_PILES 32

static void answer(const int piles[], int count) {
    int nim_sum = 0, large_piles = 0;
    for (int i = 0; i < count; i++) {
        nim_sum ^= piles[i];
        if (piles[i] > 1) large_piles++;
    }
    for (int i = 0; i < count; i++) {
        int target = piles[i] ^ nim_sum;
        // If no other pile is large, leave an odd number of 1s, and not an even number.
        int other_large_piles = large_piles - (piles[i] > 1);
        if (other_large_piles == 0) target ^= 1;
        if (target < piles[i]) {
            printf("%d %d\n", i + 1, piles[i] - target);
            return;
        }
    }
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
