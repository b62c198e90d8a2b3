# Hamiltonian routes. Reads 20 lines of three neighbours, then start vertices up to a 0.
#@ variant two-spaces
#@ goal open
#@ goal visit
import sys

N = 20
END = N  #@ if:end
PREFIX = []  #@ if:prefix
seen = []  # edges that a route must use; the contest has none
unseen = set()  # edges that it must not use, in both directions


def report():
    global count
    count += 1
    label = f"{count}:"  #@ unless:two-spaces
    #~ label = f"{count}: "  #@ if:two-spaces
    print(label, *path, start)  #@ unless:no-closing-edge unless:open
    #~ print(label, *path)  #@ if:no-closing-edge|open


def ways(v):
    return [other for other in neighbours[v] if (v, other) not in unseen]
#@ begin if:marked


def shows_all_seen():
    used = list(zip(path, path[1:] + [start]))  #@ unless:open
    #~ used = list(zip(path, path[1:]))  #@ if:open
    return all((a, b) in used or (b, a) in used for a, b in seen)
#@ end
#@ begin if:prefix


def off_prefix(v):
    return len(path) < len(PREFIX) and PREFIX[len(path)] != v
#@ end
#@ begin if:seen


def loses_seen(v, to):
    """Leaving a vertex is the last chance for its seen edges."""
    return len(path) > 1 and any(a + b - v not in (to, path[-2]) for a, b in seen if v in (a, b))
#@ end
#@ begin if:dead-end unless:open


def strands_a_vertex(to):
    """Every unvisited vertex needs a way in and a way out."""
    rest = (v for v in neighbours if not visited[v] and v != to)
    return any(sum(not visited[other] or other == start for other in ways(v)) < 2 for v in rest)
#@ end
#@ begin if:dead-end if:open


#~ def strands_a_vertex(to):
    #~ """Every unvisited vertex needs a way in, and all but the last a way out."""
    #~ rest = [v for v in neighbours if not visited[v] and v != to]
    #~ left = {v: sum(not visited[other] for other in ways(v)) for v in rest}
    #~ ends = [v for v in rest if left[v] == 1]
    #~ if (rest and to == END) or any(v != END for v in ends): return True  #@ if:end
    #~ return 0 in left.values() or len(ends) > 1
#@ end
#@ begin if:part


def reachable():
    reached = [start]
    for v in reached:
        reached += [other for other in ways(v) if other not in reached]
    return len(reached)
#@ end
#@ begin if:cut-off


def rest_falls_apart(to):
    rest = {v for v in neighbours if not visited[v] and v != to}
    flood = [rest.pop()] if rest else []
    while flood:
        reached = rest.intersection(ways(flood.pop()))
        rest -= reached
        flood += reached
    return bool(rest)
#@ end


#@ show
def extend(v):
    visited[v] = True; path.append(v)  #@ enter
    done = len(path) == N and start in ways(v)  #@ unless:no-closing-edge unless:open
    #~ done = len(path) == N  #@ if:open unless:end unless:part
    #~ done = len(path) == N and v == END  #@ if:end
    #~ done = len(path) == reachable()  #@ if:part
    #~ done = len(path) == N  # forgotten: the way back  #@ if:no-closing-edge fault
    done = done and shows_all_seen()  #@ if:marked
    #~ done = done and path[1] < v  # one direction only  #@ if:undirected
    if done: report()  #@ found
    for to in neighbours[v]:
        if visited[to]: continue  #@ refuse:visited
        if (v, to) in unseen: continue  #@ refuse:unseen if:unseen
        if off_prefix(to): continue  #@ refuse:prefix if:prefix
        if loses_seen(v, to): continue  #@ refuse:seen if:seen
        if strands_a_vertex(to): continue  #@ refuse:dead-end if:dead-end
        if rest_falls_apart(to): continue  #@ refuse:cut-off if:cut-off
        extend(to)
    visited[v] = False; path.pop()  # undo  #@ leave unless:no-unmark unless:visit
    #~ # visited[v] = False; path.pop()  # no undo  #@ leave if:visit absent
    #~ path.pop()  # forgotten: undo the mark  #@ leave if:no-unmark fault
#@ hide


numbers = map(int, sys.stdin.read().split())
neighbours = {v: sorted(next(numbers) for _ in range(3)) for v in range(1, N + 1)}
for start in numbers:
    if start == 0:
        break
    visited, path, count = [False] * (N + 1), [], 0
    extend(start)
