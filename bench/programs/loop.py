def cover(top, left, row, col, size):
    global count
    if size == 1:
        return
    count += 1
    tile = count
    half = size // 2
    for down in range(2):
        for right in range(2):
            r0 = top + down * half
            c0 = left + right * half
            if r0 <= row < r0 + half and c0 <= col < c0 + half:
                cover(r0, c0, row, col, half)
            else:
                r = top + half - 1 + down
                c = left + half - 1 + right
                board[r][c] = tile
                cover(r0, c0, r, c, half)


k, row, col = map(int, input().split())
size = 2 ** k
board = [[0] * size for _ in range(size)]
count = 0
cover(0, 0, row, col, size)
for line in board:
    print(*line)
