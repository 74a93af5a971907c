import java.util.Scanner;

/** Nim: prints a winning move for each case, or "lose". */
public class Nim {
    static String answer(int[] piles) {
        int nimSum = 0;
        for (int pile : piles) {
            nimSum ^= pile;
        }
        for (int i = 0; i < piles.length; i++) {
            // Leaving this many stones makes the nim-sum 0.
            int target = piles[i] ^ nimSum;
            if (target < piles[i]) {
                return (i + 1) + " " + (piles[i] - target);
            }
        }
        // Only a nim-sum of 0 lets no pile shrink.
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
            System.out.println(answer(readList(in)));
        }
    }
}
