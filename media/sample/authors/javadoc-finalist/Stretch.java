import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Finds the stretch of a list with the largest sum. */
public final class Stretch {

    /** Returns the largest sum of neighbouring elements. */
    private static int findLargestSum(final List<Integer> elements) {
        int partialResult = 0;
        int maximumResult = 0;
        for (final int element : elements) {
            partialResult = Math.max(0, partialResult + element);
            maximumResult = Math.max(maximumResult, partialResult);
        }
        return maximumResult;
    }

    public static void main(final String[] arguments) {
        final Scanner scanner = new Scanner(System.in);
        final int elementCount = scanner.nextInt();
        final List<Integer> elements = new ArrayList<>();
        for (int position = 0; position < elementCount; position++) {
            elements.add(scanner.nextInt());
        }

        final int totalResult = elements.stream().mapToInt(Integer::intValue).sum();
        System.out.println(findLargestSum(elements) + " " + totalResult);
    }
}
