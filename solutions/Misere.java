import java.util.Scanner;

/** Misere Nim, where the last stone loses: prints a winning move for each case, or "lose". */
public class Misere {
    static String answer(int[] piles) {
        int nimSum = 0, largePiles = 0;
        for (int pile : piles) {
            nimSum ^= pile;
            if (pile > 1) largePiles++;
        }
        for (int i = 0; i < piles.length; i++) {
            int target = piles[i] ^ nimSum;
            // If no other pile is large, leave an odd number of 1s, and not an even number.
            int otherLargePiles = largePiles - (piles[i] > 1 ? 1 : 0);
            if (otherLargePiles == 0) target ^= 1;
            if (target < piles[i]) {
                return (i + 1) + " " + (piles[i] - target);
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
            System.out.println(answer(readList(in)));
        }
    }
}
