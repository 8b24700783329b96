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
        answer = answer + numbers[counter];
    }

    // Step 2: try every start and every end.
    for (counter = 0; counter < size; counter = counter + 1)
    {
        int total = 0;
        for (other = counter; other < size; other = other + 1)
        {
            total = total + numbers[other];
            if (total > biggest)
            {
                biggest = total;
            }
        }
    }

    // Step 3: print the answer.
    printf("%d %d\n", biggest, answer);
    return 0;
}
