#include <algorithm>
#include <iostream>
#include <vector>

// Measures the rising run that starts at a position.
int risingLength(const std::vector<int>& values, const std::size_t position) {
    int runLength = 1;
    for (std::size_t index = position + 1; index < values.size(); ++index) {
        if (values[index] <= values[index - 1]) {
            break;
        }
        ++runLength;
    }
    return runLength;
}

int main() {
    std::size_t valueCount = 0;
    std::cin >> valueCount;
    std::vector<int> values(valueCount);
    for (auto& value : values) {
        std::cin >> value;
    }

    int riseCount = 0;
    int largestLength = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto runLength = risingLength(values, index);
        if (runLength > 1) {
            ++riseCount;
        }
        largestLength = std::max(largestLength, runLength);
    }
    std::cout << riseCount << ' ' << largestLength << '\n';
    return 0;
}
