"""Prints its own calls as a trace has them."""
from functools import lru_cache

step = depth = 0


def enter(call):
    global step, depth
    step, depth = step + 1, depth + 1
    print(step, "enter", depth, call, sep="\t")
    return call


def leave(call, result):
    global step, depth
    step, depth = step + 1, depth - 1
    print(step, "leave", depth + 1, call, repr(result), sep="\t")
    return result


@lru_cache(maxsize=None)
def fib(n):
    me = enter(f"fib({n})")
    return leave(me, n if n < 2 else fib(n - 1) + fib(n - 2))


def even(n):
    return leave(enter(f"even({n})"), n == 0 or odd(n + 1))


def odd(n):
    return leave(enter(f"odd({n})"), n != 0 and even(n + 1))


class Sorter:
    def sort(self, items):
        me = enter(f"sort({items})")
        if len(items) < 2:
            return leave(me, items)
        first = items.pop()
        return leave(me, self.sort([x for x in items if x < first]) + [first] + self.sort([x for x in items if x >= first]))


def main():
    def mirror(word):
        return leave(enter(f"mirror({word!r})"), word and mirror(word[1:]) + word[0])

    fib(100)
    even(-3)
    Sorter().sort([3, -1, 4, 1, 2])
    mirror("回溯")


main()
