#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
typedef long long ll;
int main(){
  ios::sync_with_stdio(false);
  int n; cin>>n;
  vector<ll> a(n),p(n+1,0);
  rep(i,n) cin>>a[i];
  rep(i,n) p[i+1]=p[i]+a[i];
  ll ans=0,mn=0;
  for(int i=1;i<=n;i++){
    mn=min(mn,p[i]);
    ans=max(ans,p[i]-mn);
  }
  cout<<ans<<" "<<p[n]<<endl;
}
