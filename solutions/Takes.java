import java.util.Scanner;

/** One pile with a set of takes: prints a winning take for each case, or "lose". */
public class Takes {
    static String answer(int[] takes, int pile) {
        // The winning take for each size, or 0 if there is none.
        int[] best = new int[pile + 1];
        // Work up from the empty pile: a take wins if the pile that it leaves has no winning take.
        for (int size = 0; size <= pile; size++) {
            for (int take : takes) {
                if (take <= size && best[size - take] == 0) best[size] = take;
            }
        }
        return best[pile] > 0 ? Integer.toString(best[pile]) : "lose";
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
            System.out.println(answer(readList(in), in.nextInt()));
        }
    }
}
