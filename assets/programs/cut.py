# Grid cuts: the ways to cut a 6 x 6 board into two congruent pieces.
#@ contest quarter-turn
W, H = 6, 6
MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
PREFIX = ""  #@ if:prefix
walk, twin, count = set(), set(), 0


def on_rim(x, y):
    return x in (0, W) or y in (0, H)
#@ begin if:prefix


def off_prefix(path):
    return not path.startswith(PREFIX[: len(path)])
#@ end
#@ begin if:mirror


def mirror_image(path, d):
    """Of the two mirrored first turns, only the earlier is taken."""
    return len(set(path)) == 1 and d != path[0] and d in "DL"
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
def extend(x, y, path):
    global count
    walk.add((x, y)); twin.add((W - x, H - y))  #@ enter unless:no-twin
    #~ walk.add((x, y))  # forgotten: the twin  #@ enter if:no-twin fault
    if on_rim(x, y): count += 1  #@ found unless:prefix
    #~ if on_rim(x, y): count += PREFIX in path  #@ found if:prefix
    else:
        for d, (dx, dy) in MOVES.items():
            to = x + dx, y + dy
            if to in walk: continue  #@ refuse:visited
            if to in twin: continue  #@ refuse:twin
            if off_prefix(path + d): continue  #@ refuse:prefix if:prefix
            if not path and d != "U": continue  #@ first:symmetry if:quarter-turn unless:no-symmetry
            #~ if not path and d in "DL": continue  #@ first:symmetry if:half-turn
            #~ # forgotten: one first move only  #@ if:no-symmetry fault
            #~ if mirror_image(path, d): continue  #@ refuse:symmetry if:mirror
            if trapped(*to): continue  #@ refuse:trapped if:trapped
            extend(*to, path + d)
    walk.remove((x, y)); twin.remove((W-x, H-y))  #@ leave unless:no-unmark unless:no-twin
    #~ walk.remove((x, y))  # undo  #@ leave if:no-twin
    #~ # forgotten: undo both marks  #@ leave if:no-unmark fault
#@ hide


extend(W // 2, H // 2, "")
print(count)
