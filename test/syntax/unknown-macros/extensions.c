#include <complex.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static _Thread_local int callDepth;
static int wordLength = 11;

static int lengthOfAll(int wordCount, ...) {
  va_list allWords;
  va_start(allWords, wordCount);
  int totalLength = 0;
  for (int i = 0; i < wordCount; i++) {
    char *oneWord = va_arg(allWords, char *);
    while (*oneWord++) totalLength++;
  }
  va_end(allWords);
  return totalLength;
}

static int kindOf(int someCode) {
  int foundKind = 0;
  switch (someCode) {
  case 1 ... 3:
    foundKind = 1;
    __attribute__((fallthrough));
  case 4:
    foundKind += 2;
    break;
  default:
    foundKind = 9;
  }
  return foundKind;
}

static int runSteps(void) {
  void *nextStep = &&again;
  int stepCount = 0;
again:;
  int lastCount = stepCount;
  stepCount++;
  if (lastCount < 2) goto *nextStep;
  for (int i = 0; i < 3; i++) {
    if (i == 1) goto skipped;
    stepCount += 10;
  skipped:
  }
  return stepCount;
}

int main(void) {
  int64_t bigValue = 5;
  typeof(bigValue) firstCopy = 1, *copyAddress = &firstCopy;
  int earlyLength;
  int wordLength __attribute__((unused)) = lengthOfAll(2, "ab", "cde");
  earlyLength = wordLength;
  int realPart = 1;
  int laterPart;
  double complex somePoint = realPart++ + 2 * I;
  laterPart = realPart;
  *copyAddress += 2;
  int inValue = 4, outValue = 0;
  __asm__("/* %[inValue] */" : [outValue] "=r"(outValue) : [inValue] "0"(inValue));
  printf("%" PRId64 " %" PRId64 "\n", bigValue, firstCopy);
  printf("%d %d %d %g\n", earlyLength, laterPart, outValue + callDepth, __imag__ somePoint);
  printf("%d %d %d\n", kindOf(2), kindOf(4), runSteps());
  return 0;
}
