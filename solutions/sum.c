// Several piles with a set of takes: prints a winning move for each case, or "lose".
#include <stdbool.h>
#include <stdio.h>

#define MOST_NUMBERS 32
#define LARGEST_PILE 10000

// Reads a count and then that many numbers, and returns the count.
static int read_list(int numbers[]) {
    int count;
    if (scanf("%d", &count) != 1) return 0;
    for (int i = 0; i < count; i++) {
        if (scanf("%d", &numbers[i]) != 1) return 0;
    }
    return count;
}

static void answer_case(void) {
    int takes[MOST_NUMBERS], piles[MOST_NUMBERS], values[LARGEST_PILE + 1];
    int take_count = read_list(takes), pile_count = read_list(piles), nim_sum = 0;
    // A pile's value is the least number that no move reaches: its mex.
    for (int size = 0; size <= LARGEST_PILE; size++) {
        bool reached[MOST_NUMBERS + 1] = {false};
        for (int t = 0; t < take_count; t++) {
            if (takes[t] <= size) reached[values[size - takes[t]]] = true;
        }
        values[size] = 0;
        while (reached[values[size]]) values[size]++;
    }
    for (int i = 0; i < pile_count; i++) nim_sum ^= values[piles[i]];
    for (int i = 0; i < pile_count; i++) {
        int target = values[piles[i]] ^ nim_sum;
        for (int t = 0; t < take_count; t++) {
            if (takes[t] <= piles[i] && values[piles[i] - takes[t]] == target) {
                printf("%d %d\n", i + 1, takes[t]);
                return;
            }
        }
    }
    puts("lose");
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) answer_case();
}
