#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

// The signs do not matter to the result.
int commonDivisor(const int first, const int second) {
    if (second == 0) {
        return std::abs(first);
    }
    return commonDivisor(second, first % second);
}

int main() {
    std::size_t valueCount = 0;
    std::cin >> valueCount;
    std::vector<int> values(valueCount);
    for (auto& value : values) {
        std::cin >> value;
    }

    int pairCount = 0;
    int largestDivisor = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            const auto divisor = commonDivisor(values[index], values[earlier]);
            if (divisor == 1) {
                ++pairCount;
            }
            largestDivisor = std::max(largestDivisor, divisor);
        }
    }
    std::cout << pairCount << ' ' << largestDivisor << '\n';
    return 0;
}
