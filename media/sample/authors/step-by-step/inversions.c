#include <stdio.h>

#define CAPACITY 1000

int main()
{
    int numbers[CAPACITY];
    int size;
    int counter;
    int other;
    int answer = 0;
    int biggest = 0;

    // Step 1: read the numbers.
    scanf("%d", &size);
    for (counter = 0; counter < size; counter = counter + 1)
    {
        scanf("%d", &numbers[counter]);
    }

    // Step 2: compare each number with the later ones.
    for (counter = 0; counter < size; counter = counter + 1)
    {
        int smaller = 0;
        for (other = counter + 1; other < size; other = other + 1)
        {
            if (numbers[other] < numbers[counter])
            {
                smaller = smaller + 1;
            }
        }
        answer = answer + smaller;
        if (smaller > biggest)
        {
            biggest = smaller;
        }
    }

    // Step 3: print the answer.
    printf("%d %d\n", answer, biggest);
    return 0;
}
