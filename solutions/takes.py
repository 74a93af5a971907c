"""One pile with a set of takes: prints a winning take for each case, or "lose"."""


def answer(takes: list[int], pile: int) -> str:
    # The winning take for each size, or 0 if there is none.
    best = [0] * (pile + 1)
    # Work up from the empty pile: a take wins if the pile that it leaves has no winning take.
    for size in range(pile + 1):
        for take in takes:
            if take <= size and best[size - take] == 0:
                best[size] = take
    return str(best[pile]) if best[pile] > 0 else "lose"


def read_list() -> list[int]:
    input()  # The count is on a line of its own, and split() does not need it.
    return [int(word) for word in input().split()]


for _ in range(int(input())):
    print(answer(read_list(), int(input())))
