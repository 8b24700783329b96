import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Counts the pairs of a list that share no divisor. */
public final class Coprime {

    /** Returns the greatest common divisor of two elements. */
    private static int findDivisor(final int firstElement, final int secondElement) {
        if (secondElement == 0) {
            return Math.abs(firstElement);
        }
        return findDivisor(secondElement, firstElement % secondElement);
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
            for (final int element : elements.subList(0, position)) {
                final int divisor = findDivisor(element, elements.get(position));
                if (divisor == 1) {
                    totalResult++;
                }
                maximumResult = Math.max(maximumResult, divisor);
            }
        }
        System.out.println(totalResult + " " + maximumResult);
    }
}
