#include <cstdio>

const int MAXN = 1005;
int N, Data[MAXN];

int Check( int X )
{
   for ( int K = 2; K * K <= X; K += 1 )
      if ( X % K == 0 ) return 0;
   return X < 2 ? 0 : 1;
}

int main()
{
   scanf( "%d", &N );
   for ( int K = 1; K <= N; K += 1 ) scanf( "%d", &Data[K] );
   int Res = 0, Top = 0;
   for ( int K = 1; K <= N; K += 1 )
   {
      Res += Check( Data[K] );
      Top = Check( Data[K] ) && Data[K] > Top ? Data[K] : Top;
   }
   printf( "%d %d\n", Res, Top );
   return 0;
}
