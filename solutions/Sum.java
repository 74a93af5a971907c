import java.util.Arrays;
import java.util.BitSet;
import java.util.Scanner;

/** Several piles with a set of takes: prints a winning move for each case, or "lose". */
public class Sum {
    static String answer(int[] takes, int[] piles) {
        int[] values = new int[Arrays.stream(piles).max().orElse(0) + 1];
        // A pile's value is the least number that no move reaches: its mex.
        for (int size = 0; size < values.length; size++) {
            BitSet reached = new BitSet();
            for (int take : takes) {
                if (take <= size) reached.set(values[size - take]);
            }
            values[size] = reached.nextClearBit(0);
        }
        int nimSum = 0;
        for (int pile : piles) nimSum ^= values[pile];
        for (int i = 0; i < piles.length; i++) {
            int target = values[piles[i]] ^ nimSum;
            for (int take : takes) {
                if (take <= piles[i] && values[piles[i] - take] == target) {
                    return (i + 1) + " " + take;
                }
            }
        }
        return "lose";
    }

    /** Reads a count, and then that many numbers. */
    static int[] readList(Scanner in) {
        int[] numbers = new int[in.nextInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.nextInt();
        }
        return numbers;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            System.out.println(answer(readList(in), readList(in)));
        }
    }
}
