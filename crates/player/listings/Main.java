import java.util.Scanner;

public class Main {
  static int[][] board;
  static int tile = 0;

  static void ChessBoard(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int t = ++tile, s = size / 2;

    if (dr < tr + s && dc < tc + s) {
      ChessBoard(tr, tc, dr, dc, s);
    } else {
      board[tr + s - 1][tc + s - 1] = t;
      ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    if (dr < tr + s && dc >= tc + s) {
      ChessBoard(tr, tc + s, dr, dc, s);
    } else {
      board[tr + s - 1][tc + s] = t;
      ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);
    }
    if (dr >= tr + s && dc < tc + s) {
      ChessBoard(tr + s, tc, dr, dc, s);
    } else {
      board[tr + s][tc + s - 1] = t;
      ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
    }
    if (dr >= tr + s && dc >= tc + s) {
      ChessBoard(tr + s, tc + s, dr, dc, s);
    } else {
      board[tr + s][tc + s] = t;
      ChessBoard(tr + s, tc + s, tr + s, tc + s, s);
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int k = in.nextInt(), dr = in.nextInt(), dc = in.nextInt();
    int size = 1 << k;
    board = new int[size][size];
    ChessBoard(0, 0, dr, dc, size);
    StringBuilder out = new StringBuilder();
    for (int r = 0; r < size; r++)
      for (int c = 0; c < size; c++)
        out.append(board[r][c]).append(c + 1 < size ? ' ' : '\n');
    System.out.print(out);
  }
}
