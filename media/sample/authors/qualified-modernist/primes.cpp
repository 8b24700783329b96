#include <algorithm>
#include <iostream>
#include <vector>

// Trial division is enough for small values.
bool isPrime(const int candidate) {
    for (int divisor = 2; divisor * divisor <= candidate; ++divisor) {
        if (candidate % divisor == 0) {
            return false;
        }
    }
    return candidate >= 2;
}

int main() {
    std::size_t valueCount = 0;
    std::cin >> valueCount;
    std::vector<int> values(valueCount);
    for (auto& value : values) {
        std::cin >> value;
    }

    int primeCount = 0;
    int largestPrime = 0;
    for (const auto value : values) {
        if (isPrime(value)) {
            ++primeCount;
            largestPrime = std::max(largestPrime, value);
        }
    }
    std::cout << primeCount << ' ' << largestPrime << '\n';
    return 0;
}
