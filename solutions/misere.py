"""Misere Nim, where the last stone loses: prints a winning move for each case, or "lose"."""


def answer(piles: list[int]) -> str:
    nim_sum = 0
    for pile in piles:
        nim_sum ^= pile
    large_piles = sum(1 for pile in piles if pile > 1)
    for number, pile in enumerate(piles, start=1):
        target = pile ^ nim_sum
        # If no other pile is large, leave an odd number of 1s, and not an even number.
        other_large_piles = large_piles - (1 if pile > 1 else 0)
        if other_large_piles == 0:
            target ^= 1
        if target < pile:
            return f"{number} {pile - target}"
    return "lose"


def read_list() -> list[int]:
    input()  # The count is on a line of its own, and split() does not need it.
    return [int(word) for word in input().split()]


for _ in range(int(input())):
    print(answer(read_list()))
