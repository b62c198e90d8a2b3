# Remembers its answers, and names a dot by its row and column.
import sys
from functools import lru_cache

sys.stdin = open("in.txt")
DOTS = [(r, c) for r in range(3) for c in range(3)]


def solve(seen):
    @lru_cache(None)
    def ways(r, c, used, found):
        """How many patterns go on from here."""
        total = int(len(used) >= 4 and found == len(seen))
        for nr, nc in DOTS:
            jumps = (r + nr) % 2 == 0 and (c + nc) % 2 == 0
            if (nr, nc) not in used and (not jumps or ((r + nr) // 2, (c + nc) // 2) in used):
                total += ways(nr, nc, used | {(nr, nc)}, found + ({(r, c), (nr, nc)} in seen))
        return total

    return sum(ways(r, c, frozenset([(r, c)]), 0) for r, c in DOTS)


for _ in range(int(input())):
    print(solve([{DOTS[int(dot) - 1] for dot in input().split()} for _ in range(int(input()))]))
