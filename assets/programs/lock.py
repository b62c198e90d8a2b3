# Lock patterns: how many show all the seen segments?
#@ variant one-case
# Reads T, then T cases of N pairs. #@ unless:one-case
#~ # Reads N, then N pairs. #@ if:one-case
# Python needs about a second for a case, which is too slow for most judges: submit the C++ or the Java.
import sys

DOTS, MIN = 9, 4
MAX = 9  #@ if:length
PREFIX = []  #@ if:prefix
USED = set()  #@ if:uses
unused = set()  #@ if:avoided
unseen = set()  #@ if:unseen
between = {
    (a + 1, b + 1): (a + b) // 2 + 1
    for a in range(DOTS)
    for b in range(DOTS)
    if a != b and (a // 3 + b // 3) % 2 == 0 and (a % 3 + b % 3) % 2 == 0
}


def shows_all_seen():
    drawn = list(zip(path, path[1:])) if seen else []
    return all((a, b) in drawn or (b, a) in drawn for a, b in seen)
#@ begin if:seen


def loses_seen(dot, to):
    """Leaving a dot is the last chance for its seen segments."""
    others = (a + b - dot for a, b in seen if dot in (a, b))
    return any(other != to and not visited[other] for other in others)
#@ end
#@ begin if:wide


def skips_unvisited(dot, to):
    over = between.get((dot, to))
    return over and (not visited[over] or skips_unvisited(over, to))
#@ end
#@ begin if:prefix


def off_prefix(dot):
    return len(path) < len(PREFIX) and PREFIX[len(path)] != dot
#@ end


#@ show
def extend(dot):
    global count
    visited[dot] = True; path.append(dot)  #@ enter
    if len(path) >= MIN and shows_all_seen():  #@ unless:no-minimum unless:unmarked
    #~ if len(path) >= MIN:  #@ unless:no-minimum if:unmarked
    #~ if len(path) >= 1:  # no minimum  #@ if:no-minimum if:unmarked fault
    #~ if shows_all_seen():  # no minimum  #@ if:no-minimum unless:unmarked fault
        count += 1  #@ found unless:prefix unless:uses
        #~ if len(path) >= len(PREFIX): count += 1  #@ found if:prefix unless:uses
        #~ if USED <= set(path): count += 1  #@ found if:uses unless:prefix
        #~ count += USED <= set(path) and len(path) >= len(PREFIX)  #@ found if:uses if:prefix
    for to in range(1, DOTS + 1):
        if visited[to]: continue  #@ refuse:visited
        over = between.get((dot, to))  #@ unless:wide unless:narrow unless:no-skip-rule
        if over and not visited[over]: continue  #@ refuse:skips unless:wide unless:narrow unless:no-skip-rule unless:never-jump
        #~ if skips_unvisited(dot, to): continue  #@ refuse:skips if:wide unless:no-skip-rule unless:never-jump
        #~ if over: continue  # even if visited  #@ refuse:skips if:never-jump unless:wide fault
        #~ if (dot, to) in between: continue  #@ refuse:skips if:never-jump if:wide fault
        #~ # forgotten: is the dot between visited?  #@ if:no-skip-rule fault
        if (dot, to) in unseen: continue  #@ refuse:unseen if:unseen
        if to in unused: continue  #@ refuse:avoided if:avoided
        if off_prefix(to): continue  #@ refuse:prefix if:prefix
        if len(path) == MAX: continue  #@ refuse:length if:length
        if loses_seen(dot, to): continue  #@ refuse:seen if:seen
        extend(to)
    visited[dot] = False; path.pop()  # undo  #@ leave unless:no-unmark
    #~ path.pop()  # forgotten: undo the mark  #@ leave if:no-unmark fault
def search():
    for dot in range(1, DOTS + 1):
        #~ if visited[dot]: continue  #@ first:visited if:no-unmark
        if dot in unused: continue  #@ first:avoided if:avoided
        if off_prefix(dot): continue  #@ first:prefix if:prefix
        extend(dot)
#@ hide


numbers = map(int, sys.stdin.read().split())
cases = next(numbers)  #@ unless:one-case
#~ cases = 1  #@ if:one-case
for _ in range(cases):
    seen = [(next(numbers), next(numbers)) for _ in range(next(numbers))]
    visited, path, count = [False] * (DOTS + 1), [], 0
    search()
    print(count)
