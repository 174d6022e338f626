"""Whether a change in a child's score could well be luck, by Fisher's exact test."""

from math import exp, lgamma

# A child who has not changed is said to have, at most this often.
UNLIKELY = 0.05


def chance_of_such_a_change(earlier: tuple[int, int], later: tuple[int, int]) -> float:
    """Each is the tries, and how many of them were right. The test is two-sided.

    It is the chance that dealing all the right tries out at random would split them between the two
    halves in a way that is no likelier than this one.
    """
    (first, first_right), (second, second_right) = earlier, later
    right = first_right + second_right

    def chance(in_the_first: int) -> float:
        ways = _log_ways(first, in_the_first) + _log_ways(second, right - in_the_first)
        return exp(ways - _log_ways(first + second, right))

    # The margin keeps a split that is exactly as likely from being lost to rounding.
    seen = chance(first_right) * (1 + 1e-7)
    splits = map(chance, range(max(0, right - second), min(first, right) + 1))
    return sum(split for split in splits if split <= seen)


def _log_ways(things: int, chosen: int) -> float:
    return lgamma(things + 1) - lgamma(chosen + 1) - lgamma(things - chosen + 1)
