class Hall:
    def __init__(self, side):
        self.cells = [[0] * side for _ in range(side)]
        self.used = 0

    def lay(self, spots):
        self.used += 1
        for row, col in spots:
            self.cells[row][col] = self.used

    def cover(self, top, left, side, hole):
        if side < 2:
            return
        half = side // 2
        down = top + half
        right = left + half
        holes = [
            (down - 1, right - 1),
            (down - 1, right),
            (down, right - 1),
            (down, right),
        ]
        home = 2 * (hole[0] >= down) + (hole[1] >= right)
        self.lay(holes[:home] + holes[home + 1:])
        holes[home] = hole
        self.cover(top, left, half, holes[0])
        self.cover(top, right, half, holes[1])
        self.cover(down, left, half, holes[2])
        self.cover(down, right, half, holes[3])


side = int(input("Side: "))
row = int(input("Row: "))
col = int(input("Column: "))
hall = Hall(side)
hall.cover(0, 0, side, (row, col))
print()
for line in hall.cells:
    print(" ".join(map(str, line)))
