# 点是一个元组；到达边界的那一步不再调用，直接计数。
class Board:
    def __init__(self):
        self.taken = {(3, 3)}
        self.total = 0

    def cut(self, point):
        x, y = point
        for to in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            pair = {to, (6 - to[0], 6 - to[1])}
            if 0 in to or 6 in to:
                self.total += 1
            elif to not in self.taken:
                self.taken |= pair
                self.cut(to)
                self.taken -= pair


board = Board()
board.cut((3, 3))
print(board.total // 4)
