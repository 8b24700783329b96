#include <cstdio>

const int MAXN = 1005;
int N, Data[MAXN], Below[MAXN];

int main()
{
   scanf( "%d", &N );
   for ( int K = 1; K <= N; K += 1 ) scanf( "%d", &Data[K] );
   for ( int K = 1; K <= N; K += 1 )
      for ( int L = K + 1; L <= N; L += 1 )
         Below[K] += Data[L] < Data[K] ? 1 : 0;
   int Res = 0, Top = 0;
   for ( int K = 1; K <= N; K += 1 )
   {
      Res += Below[K];
      Top = Below[K] > Top ? Below[K] : Top;
   }
   printf( "%d %d\n", Res, Top );
   return 0;
}
