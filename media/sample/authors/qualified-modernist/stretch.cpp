#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

// A stretch is dropped once its sum is negative.
int bestStretch(const std::vector<int>& values) {
    int largestSum = 0;
    int runningSum = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        runningSum = std::max(0, runningSum + values[index]);
        largestSum = std::max(largestSum, runningSum);
    }
    return largestSum;
}

int main() {
    std::size_t valueCount = 0;
    std::cin >> valueCount;
    std::vector<int> values(valueCount);
    for (auto& value : values) {
        std::cin >> value;
    }

    const auto totalSum = std::accumulate(values.begin(), values.end(), 0);
    std::cout << bestStretch(values) << ' ' << totalSum << '\n';
    return 0;
}
