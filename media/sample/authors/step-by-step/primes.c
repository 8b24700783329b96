#include <stdio.h>

#define CAPACITY 1000

int main()
{
    int numbers[CAPACITY];
    int size;
    int counter;
    int factor;
    int answer = 0;
    int biggest = 0;

    // Step 1: read the numbers.
    scanf("%d", &size);
    for (counter = 0; counter < size; counter = counter + 1)
    {
        scanf("%d", &numbers[counter]);
    }

    // Step 2: a prime has exactly two factors.
    for (counter = 0; counter < size; counter = counter + 1)
    {
        int factors = 0;
        for (factor = 1; factor <= numbers[counter]; factor = factor + 1)
        {
            if (numbers[counter] % factor == 0)
            {
                factors = factors + 1;
            }
        }
        if (factors == 2)
        {
            answer = answer + 1;
            if (numbers[counter] > biggest)
            {
                biggest = numbers[counter];
            }
        }
    }

    // Step 3: print the answer.
    printf("%d %d\n", answer, biggest);
    return 0;
}
