#include <cstdio>
#include <lib.h>

static int itemCount = 7;
namespace {
struct Basket {
  int itemCount = 1;
  int totalWeight = 2;
  int weighAll() { return itemCount * totalWeight; }
};
}

TEST_F(Basket, weighs) {
  for (int i = 0; i < 3; i++) totalWeight += i;
  std::printf("%d %d\n", itemCount, weighAll());
}

HANDLER(doubled, int, itemCount) { return 2 * itemCount; }

static int readMember(Basket someBasket, int Basket::*whichMember) {
  int oldValue = someBasket.*whichMember;
  (&someBasket)->*whichMember = 9;
  int newValue;
  newValue = someBasket.itemCount;
  return oldValue + newValue;
}

int main() {
  int callCount = 0;
  auto countCall = [&callCount] mutable { return ++callCount; };
  int firstSeen;
  countCall();
  firstSeen = callCount;
  int safeValue = callCount > 0 ? callCount++ : throw 1;
  std::printf("%d %d %d\n", firstSeen, safeValue, callCount);
  std::printf("%d %d\n", doubled(itemCount + 1), readMember(Basket(), &Basket::itemCount));
}
