# Grid cuts: the ways to cut a 6 x 6 board into two congruent pieces.
#@ contest quarter-turn
W, H = 6, 6
MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
PREFIX = ""  #@ if:prefix
SEEN = []  # each edge is ((x, y), (x, y))  #@ if:marked|seen
UNSEEN = []  # each edge is ((x, y), (x, y))  #@ if:unseen
moves = [""] * (W * H)  #@ if:mirror
points = [None] * (W * H)  # of the walk, by depth  #@ if:marked|seen
walk, twin, count = set(), set(), 0


def on_rim(x, y):
    return x in (0, W) or y in (0, H)
#@ begin if:prefix


def off_prefix(depth, d):
    return depth < len(PREFIX) and PREFIX[depth] != d


def whole(depth):
    return depth >= len(PREFIX)
#@ end
#@ begin if:marked|seen|unseen


def along(edge, path):
    """Whether a path of points, or its twin, runs along an edge."""
    ends = set(edge), {(W - x, H - y) for x, y in edge}
    return any({a, b} in ends for a, b in zip(path, path[1:]))
#@ end
#@ begin if:unseen


def unseen(*move):
    return any(along(edge, move) for edge in UNSEEN)
#@ end
#@ begin if:marked


def has_all_seen(depth):
    return all(along(edge, points[: depth + 1]) for edge in SEEN)
#@ end
#@ begin if:seen


def loses_seen(depth, to):
    """A seen edge that is not drawn yet must stay within reach."""
    reached, flood = set(), [to]
    while flood:
        x, y = point = flood.pop()
        if point not in reached and point not in walk and point not in twin:
            reached |= {point, (W - x, H - y)}
            flood += [] if on_rim(x, y) else [(x + dx, y + dy) for dx, dy in MOVES.values()]
    path = points[: depth + 1] + [to]
    return any(not along(edge, path) and not set(edge) <= reached for edge in SEEN)
#@ end
#@ begin if:mirror


def mirror_image(depth, d):
    """Of the two mirrored first turns, only the earlier is taken."""
    return len(set(moves[:depth])) == 1 and d != moves[0] and d in "DL"
#@ end
#@ begin if:trapped


def trapped(x, y):
    closed, flood = walk | twin, [(x, y)]
    while flood:
        x, y = flood.pop()
        if (x, y) in closed:
            continue
        if on_rim(x, y):
            return False
        closed |= {(x, y), (W - x, H - y)}
        flood += [(x + dx, y + dy) for dx, dy in MOVES.values()]
    return True
#@ end


#@ show
def extend(x, y, depth):
    global count
    walk.add((x, y)); twin.add((W - x, H - y))  #@ enter unless:no-twin
    #~ walk.add((x, y))  # forgotten: the twin  #@ enter if:no-twin fault
    points[depth] = x, y  #@ if:marked|seen
    if on_rim(x, y): count += 1  #@ found unless:prefix unless:marked
    #~ if on_rim(x, y): count += whole(depth)  #@ found if:prefix unless:marked
    #~ if on_rim(x, y): count += has_all_seen(depth)  #@ found if:marked unless:prefix
    #~ if on_rim(x, y): count += whole(depth) and has_all_seen(depth)  #@ found if:marked if:prefix
    else:
        for d, (dx, dy) in MOVES.items():
            to = x + dx, y + dy
            if to in walk: continue  #@ refuse:visited
            if to in twin: continue  #@ refuse:twin
            if unseen((x, y), to): continue  #@ refuse:unseen if:unseen
            if off_prefix(depth, d): continue  #@ refuse:prefix if:prefix
            if depth == 0 and d != "U": continue  #@ first:symmetry if:quarter-turn unless:no-symmetry
            #~ if depth == 0 and d in "DL": continue  #@ first:symmetry if:half-turn
            #~ # forgotten: one first move only  #@ if:no-symmetry fault
            #~ if mirror_image(depth, d): continue  #@ refuse:symmetry if:mirror
            if loses_seen(depth, to): continue  #@ refuse:seen if:seen
            if trapped(*to): continue  #@ refuse:trapped if:trapped
            moves[depth] = d  #@ if:mirror
            extend(*to, depth + 1)
    walk.remove((x, y)); twin.remove((W-x, H-y))  #@ leave unless:no-unmark unless:no-twin
    #~ walk.remove((x, y))  # undo  #@ leave if:no-twin
    #~ # forgotten: undo both marks  #@ leave if:no-unmark fault
#@ hide


extend(W // 2, H // 2, 0)
print(count)
