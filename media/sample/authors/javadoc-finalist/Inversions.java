import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Counts the pairs of a list that are out of order. */
public final class Inversions {

    /** Returns how many of the elements are below the limit. */
    private static int countBelow(final List<Integer> elements, final int limit) {
        int partialResult = 0;
        for (final int element : elements) {
            if (element < limit) {
                partialResult++;
            }
        }
        return partialResult;
    }

    public static void main(final String[] arguments) {
        final Scanner scanner = new Scanner(System.in);
        final int elementCount = scanner.nextInt();
        final List<Integer> elements = new ArrayList<>();
        for (int position = 0; position < elementCount; position++) {
            elements.add(scanner.nextInt());
        }

        int totalResult = 0;
        int maximumResult = 0;
        for (int position = 0; position < elementCount; position++) {
            final int partialResult = countBelow(elements.subList(position, elementCount), elements.get(position));
            totalResult += partialResult;
            maximumResult = Math.max(maximumResult, partialResult);
        }
        System.out.println(totalResult + " " + maximumResult);
    }
}
