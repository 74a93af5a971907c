"""Several piles with a set of takes: prints a winning move for each case, or "lose"."""


def mex(numbers: set[int]) -> int:
    """The least number that is not in the set."""
    return min(set(range(len(numbers) + 1)) - numbers)


def answer(takes: list[int], piles: list[int]) -> str:
    values: list[int] = []
    for size in range(max(piles) + 1):
        values.append(mex({values[size - take] for take in takes if take <= size}))
    nim_sum = 0
    for pile in piles:
        nim_sum ^= values[pile]
    for number, pile in enumerate(piles, start=1):
        target = values[pile] ^ nim_sum
        for take in takes:
            if take <= pile and values[pile - take] == target:
                return f"{number} {take}"
    return "lose"


def read_list() -> list[int]:
    input()  # The count is on a line of its own, and split() does not need it.
    return [int(word) for word in input().split()]


for _ in range(int(input())):
    print(answer(read_list(), read_list()))
