"""Nim: prints a winning move for each case, or "lose"."""


def answer(piles: list[int]) -> str:
    nim_sum = 0
    for pile in piles:
        nim_sum ^= pile
    for number, pile in enumerate(piles, start=1):
        # Leaving this many stones makes the nim-sum 0.
        target = pile ^ nim_sum
        if target < pile:
            return f"{number} {pile - target}"
    # Only a nim-sum of 0 lets no pile shrink.
    return "lose"


def read_list() -> list[int]:
    input()  # The count is on a line of its own, and split() does not need it.
    return [int(word) for word in input().split()]


for _ in range(int(input())):
    print(answer(read_list()))
