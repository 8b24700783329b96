import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Counts the rises in a list, and finds the longest rising run. */
public final class Rises {

    /** Returns whether the element is above the one before it. */
    private static boolean isRise(final List<Integer> elements, final int position) {
        return position > 0 && elements.get(position) > elements.get(position - 1);
    }

    public static void main(final String[] arguments) {
        final Scanner scanner = new Scanner(System.in);
        final int elementCount = scanner.nextInt();
        final List<Integer> elements = new ArrayList<>();
        for (int position = 0; position < elementCount; position++) {
            elements.add(scanner.nextInt());
        }

        int totalResult = 0;
        int partialResult = 0;
        int maximumResult = 0;
        for (int position = 0; position < elementCount; position++) {
            if (isRise(elements, position)) {
                totalResult++;
            } else {
                partialResult = 0;
            }
            partialResult++;
            maximumResult = Math.max(maximumResult, partialResult);
        }
        System.out.println(totalResult + " " + maximumResult);
    }
}
