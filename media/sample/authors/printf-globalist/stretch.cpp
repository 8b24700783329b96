#include <cstdio>

const int MAXN = 1005;
int N, Data[MAXN], Dp[MAXN];

int main()
{
   scanf( "%d", &N );
   for ( int K = 1; K <= N; K += 1 ) scanf( "%d", &Data[K] );
   int Res = 0, Top = 0;
   for ( int K = 1; K <= N; K += 1 )
   {
      Dp[K] = Dp[K - 1] > 0 ? Dp[K - 1] + Data[K] : Data[K];
      Top = Dp[K] > Top ? Dp[K] : Top;
      Res += Data[K];
   }
   printf( "%d %d\n", Top, Res );
   return 0;
}
