SIDE = 8
board = [[" "] * SIDE for _ in range(SIDE)]
letters = iter("ABCDEFGHIJKLMNOPQRSTUVWXYZ")


def pave(top, left, side, row, col):
    if side == 1:
        return
    half, letter = side // 2, next(letters)
    is_down, is_right = row >= top + half, col >= left + half
    for down in range(2):
        for right in range(2):
            r, c = top + half - 1 + down, left + half - 1 + right
            if is_down == down and is_right == right:
                r, c = row, col
            else:
                board[r][c] = letter
            pave(top + down * half, left + right * half, half, r, c)


pave(0, 0, SIDE, 1, 2)
for line in board:
    print("".join(line))
