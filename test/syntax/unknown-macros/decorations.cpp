#include <cstdio>
#include <lib.h>

LIB_BEGIN_NAMESPACE
struct LIB_API Reading {
  int lastValue = 4;
  int stepSize = 2;
};
class LIB_API Gauge;
class LIB_API Gauge final : public Reading {
public:
  LIB_API Gauge(int firstValue) { lastValue = firstValue; }
  LIB_API int nextValue() LIB_NOEXCEPT { return lastValue += stepSize; }
};
LIB_END_NAMESPACE

struct WireHeader {
  char tagByte;
  int bodyLength;
} LIB_PACKED;

enum LIB_API Colour { redColour LIB_UNUSED, blueColour };
LIB_STATIC int firstCount = 1, secondCount = 2;
LIB_PUBLIC(int) twiceOf(int someValue LIB_UNUSED) { return 2 * someValue; }

LIB_CONSTEXPR int sumBelow(int upperLimit) {
  int partialSum = 0;
  for (int i = 0; i < upperLimit; i++) {
    if (i % 2 == 0) {
      for (int j = 0; j < i; j++) partialSum += j;
    }
  }
  return partialSum;
}

int LIB_CALL nextTicket() {
  LIB_STATIC int lastTicket = 0;
  ATOMICALLY firstCount = firstCount + 1;
  lastTicket++;
  return lastTicket;
}

int main() {
  static_assert(sumBelow(5) == 7, "");
  lib::Gauge oneGauge(3);
  nextTicket();
  int secondTicket = nextTicket();
  std::printf("%d %d %d %d\n", oneGauge.nextValue(), secondTicket, twiceOf(firstCount + secondCount), blueColour);
  std::printf("%d\n", (int)sizeof(WireHeader));
}
