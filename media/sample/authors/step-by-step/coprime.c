#include <stdio.h>

#define CAPACITY 1000

int main()
{
    int numbers[CAPACITY];
    int size;
    int counter;
    int other;
    int factor;
    int answer = 0;
    int biggest = 0;

    // Step 1: read the numbers.
    scanf("%d", &size);
    for (counter = 0; counter < size; counter = counter + 1)
    {
        scanf("%d", &numbers[counter]);
    }

    // Step 2: try every factor of every pair.
    for (counter = 0; counter < size; counter = counter + 1)
    {
        for (other = 0; other < counter; other = other + 1)
        {
            int common = 1;
            for (factor = 2; factor * factor <= numbers[other] * numbers[other]; factor = factor + 1)
            {
                if (numbers[counter] % factor == 0)
                {
                    if (numbers[other] % factor == 0)
                    {
                        common = factor;
                    }
                }
            }
            if (common == 1)
            {
                answer = answer + 1;
            }
            if (common > biggest)
            {
                biggest = common;
            }
        }
    }

    // Step 3: print the answer.
    printf("%d %d\n", answer, biggest);
    return 0;
}
