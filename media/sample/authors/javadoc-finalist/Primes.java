import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Counts the primes in a list. */
public final class Primes {

    /** Returns whether the element is prime. */
    private static boolean isPrime(final int element) {
        for (int divisor = 2; divisor * divisor <= element; divisor++) {
            if (element % divisor == 0) {
                return false;
            }
        }
        return element >= 2;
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
        for (final int element : elements) {
            if (isPrime(element)) {
                totalResult++;
                maximumResult = Math.max(maximumResult, element);
            }
        }
        System.out.println(totalResult + " " + maximumResult);
    }
}
