#include <cstdio>
#include <vector>
#include <lib.h>

static int stepSize = 2;

class LIB_API Dial {
  Q_OBJECT
  Q_PROPERTY(int position READ currentPosition)
public:
  int currentPosition() const LIB_NOEXCEPT { return lastPosition; }
public slots:
  void turnBy(int stepCount) {
    Q_UNUSED(stepSize)
    for (int i = 0; i < stepCount; i++) lastPosition += stepSize;
    emit positionChanged(lastPosition);
    Q_EMIT this->turnFinished();
    await turnFinished();
    await logTurn(stepCount);
  }
signals:
  void positionChanged(int newPosition) { std::printf("at %d\n", newPosition); }
  void turnFinished() { std::puts("finished"); }
  void logTurn(int stepCount) { std::printf("%d steps\n", stepCount); }
private:
  int lastPosition GUARDED_BY(lock) = 0;
};

int main() {
  Dial firstDial;
  std::vector<int> allTurns = {1, 2, 3};
  int turnCount = 50;
  int runningTotal = 0;
  foreach (int turnCount, allTurns) {
    runningTotal += turnCount;
    firstDial.turnBy(turnCount);
    std::printf("%d\n", runningTotal);
  }
  foreach (int oneTurn, allTurns) std::printf("%d\n", oneTurn + turnCount);
  int roundCount = 0;
  forever {
    if (++roundCount > 2) break;
  }
  std::printf("%d %d\n", turnCount, firstDial.currentPosition());
}
