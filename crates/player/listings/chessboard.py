tile = 0


def ChessBoard(tr, tc, dr, dc, size):
    global tile
    if size == 1:
        return
    tile += 1
    t, s = tile, size // 2

    if dr < tr + s and dc < tc + s:
        ChessBoard(tr, tc, dr, dc, s)
    else:
        board[tr + s - 1][tc + s - 1] = t
        ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s)
    if dr < tr + s and dc >= tc + s:
        ChessBoard(tr, tc + s, dr, dc, s)
    else:
        board[tr + s - 1][tc + s] = t
        ChessBoard(tr, tc + s, tr + s - 1, tc + s, s)
    if dr >= tr + s and dc < tc + s:
        ChessBoard(tr + s, tc, dr, dc, s)
    else:
        board[tr + s][tc + s - 1] = t
        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s)
    if dr >= tr + s and dc >= tc + s:
        ChessBoard(tr + s, tc + s, dr, dc, s)
    else:
        board[tr + s][tc + s] = t
        ChessBoard(tr + s, tc + s, tr + s, tc + s, s)


k, dr, dc = map(int, input().split())
size = 1 << k
board = [[0] * size for _ in range(size)]
ChessBoard(0, 0, dr, dc, size)
for row in board:
    print(*row)
