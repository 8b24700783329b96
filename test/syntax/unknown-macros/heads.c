#include <stdio.h>
#include <lib.h>

struct link { struct link *next; };
typedef struct { int payload; struct link ownLink; } item_t;

local int payloadOf(struct link *someLink) {
  struct link *ownLink = someLink;
  item_t *wholeItem = container_of(ownLink, item_t, ownLink);
  return wholeItem->payload;
}

int main(void) {
  item_t lastItem = {2, {0}};
  item_t firstItem = {1, {&lastItem.ownLink}};
  struct link *nodeCursor;
  int seenCount = 0;
  each_node(nodeCursor, &firstItem.ownLink) {
    seenCount++;
    printf("%d %d\n", seenCount, payloadOf(nodeCursor));
  }
  for (int i = 0; i < 4; i++) {
    when(i == 1) { continue; }
    when(i == 2) continue;
    printf("i %d\n", i);
  }
  int roundIndex = 40;
  repeat(roundIndex, 2) { printf("round %d\n", roundIndex); }
  repeat(roundIndex, 2) printf("again %d\n", roundIndex);
  {
    DECLARE_COUNTER(roundIndex)
    roundIndex++;
    printf("own %d\n", roundIndex);
  }
  int errorCode = 3;
  TRY { puts("trying"); }
  CATCH(thrownCode) { printf("%d\n", errorCode + thrownCode); }
  UNROLL for (int k = 0; k < 4; k++) roundIndex += k;
  printf("%d\n", roundIndex);
  return 0;
}
