#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
using namespace std;
typedef long long ll;
int main(){
  ios::sync_with_stdio(false);
  int n; cin>>n;
  vector<ll> a(n),p(n),c(n+2);
  for(int i=0;i<n;i++) cin>>a[i];
  for(int i=1;i<n;i++) if(a[i]>a[i-1]) p[i]=p[i-1]+1;
  ll ans=0,mx=0;
  for(int i=0;i<n;i++){
    p[i]++;
    if(p[i]>1) ++ans;
  }
  for(int i=0;i<n;i++) c[p[i]]++;
  int j=1;
  while(j<=n){
    if(c[j]) mx++;
    j++;
  }
  cout<<ans<<" "<<mx<<endl;
}
