// One pile with a set of takes: prints a winning take for each case, or "lose".
#include <stdio.h>

#define MOST_TAKES 10
#define LARGEST_PILE 10000

// Returns a take that wins from the pile, or 0 if there is none.
static int winning_take(const int takes[], int count, int pile) {
    int best[LARGEST_PILE + 1];
    // Work up from the empty pile: a take wins if the pile that it leaves has no winning take.
    for (int size = 0; size <= pile; size++) {
        best[size] = 0;
        for (int i = 0; i < count; i++) {
            if (takes[i] <= size && best[size - takes[i]] == 0) best[size] = takes[i];
        }
    }
    return best[pile];
}

int main(void) {
    int cases, count, takes[MOST_TAKES], pile;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) {
        if (scanf("%d", &count) != 1) return 1;
        for (int i = 0; i < count; i++) {
            if (scanf("%d", &takes[i]) != 1) return 1;
        }
        if (scanf("%d", &pile) != 1) return 1;
        int take = winning_take(takes, count, pile);
        if (take > 0) printf("%d\n", take);
        else puts("lose");
    }
}
