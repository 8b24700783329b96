#include <algorithm>
#include <iostream>
#include <vector>

// Counts the later values that are smaller.
int smallerAfter(const std::vector<int>& values, const std::size_t position) {
    int smallerCount = 0;
    for (std::size_t index = position + 1; index < values.size(); ++index) {
        if (values[index] < values[position]) {
            ++smallerCount;
        }
    }
    return smallerCount;
}

int main() {
    std::size_t valueCount = 0;
    std::cin >> valueCount;
    std::vector<int> values(valueCount);
    for (auto& value : values) {
        std::cin >> value;
    }

    int totalCount = 0;
    int largestCount = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto smallerCount = smallerAfter(values, index);
        totalCount += smallerCount;
        largestCount = std::max(largestCount, smallerCount);
    }
    std::cout << totalCount << ' ' << largestCount << '\n';
    return 0;
}
