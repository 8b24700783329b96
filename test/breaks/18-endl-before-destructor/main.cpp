#include <iostream>
#include <vector>

struct Last {
  std::vector<int> items;
  ~Last() { items.resize(-1); }
};

int main() {
  Last last;
  std::cout << 1 << std::endl;
}
