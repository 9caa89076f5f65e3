// Solves blizzard with the line of marbles in an int[].
// It differs from Linked.java only in the class Line.
import java.io.*;
import java.util.*;

public class Array {
  static final class Line {
    private final int[] marbles = new int[capacity];
    private int length;

    int length() {
      return length;
    }

    void add(int marble) {
      marbles[length++] = marble;
    }

    void remove(int position) {
      length--;
      System.arraycopy(marbles, position + 1, marbles, position, length - position);
    }

    void addRunsTo(Runs runs) {
      for (int i = 0; i < length; i++) runs.add(marbles[i]);
    }
  }

  // Takes a line's marbles in order, and makes a new line from its runs of equal ones.
  abstract static class Runs {
    final Line made = new Line();
    private int value, count;

    abstract void take(int value, int count);

    void add(int marble) {
      if (marble != value && count > 0) {
        take(value, count);
        count = 0;
      }
      value = marble;
      count++;
    }

    Line from(Line line) {
      line.addRunsTo(this);
      add(0); // ends the last run
      return made;
    }
  }

  static final class Wave extends Runs {
    void take(int value, int count) {
      if (count >= 4) score += value * count;
      else for (int i = 0; i < count; i++) made.add(value);
    }
  }

  static final class Regrouping extends Runs {
    void take(int value, int count) {
      if (made.length() == capacity) return;
      made.add(count);
      made.add(value);
    }
  }

  static final StreamTokenizer input =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static int capacity, score;

  static int nextNumber() throws IOException {
    input.nextToken();
    return (int) input.nval;
  }

  // Reads the board, and follows its spiral outwards: left, down, right and up.
  static Line readLine(int side) throws IOException {
    int[] board = new int[side * side];
    for (int i = 0; i < board.length; i++) board[i] = nextNumber();
    int[] steps = {-1, side, 1, -side};
    Line line = new Line();
    for (int leg = 0, cell = board.length / 2, seen = 0; seen < capacity; leg++)
      for (int i = 0; i <= leg / 2 && seen < capacity; i++, seen++) {
        cell += steps[leg % 4];
        if (board[cell] != 0) line.add(board[cell]);
      }
    return line;
  }

  // The farthest marble goes first, so that the nearer ones keep their positions.
  static void strike(Line line, int direction, int distance) {
    int[] offsets = {3, -1, -3, 1};
    for (int ring = distance; ring >= 1; ring--) {
      int position = 4 * ring * ring + offsets[direction - 1] * ring - 1;
      if (position < line.length()) line.remove(position);
    }
  }

  public static void main(String[] arguments) throws IOException {
    int side = nextNumber(), spells = nextNumber();
    capacity = side * side - 1;
    Line line = readLine(side);
    for (int spell = 0; spell < spells; spell++) {
      strike(line, nextNumber(), nextNumber());
      int before;
      do {
        before = line.length();
        line = new Wave().from(line);
      } while (line.length() < before);
      line = new Regrouping().from(line);
    }
    System.out.println(score);
  }
}
