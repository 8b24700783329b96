#include <cstdio>

const int MAXN = 1005;
int N, Data[MAXN];

int Gcd( int X, int Y )
{
   if ( Y == 0 ) return X < 0 ? -X : X;
   return Gcd( Y, X % Y );
}

int main()
{
   scanf( "%d", &N );
   for ( int K = 1; K <= N; K += 1 ) scanf( "%d", &Data[K] );
   int Res = 0, Top = 0;
   for ( int K = 1; K <= N; K += 1 )
      for ( int L = K + 1; L <= N; L += 1 )
      {
         int G = Gcd( Data[K], Data[L] );
         Res += G == 1 ? 1 : 0;
         Top = G > Top ? G : Top;
      }
   printf( "%d %d\n", Res, Top );
   return 0;
}
