#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
typedef long long ll;
bool pr(ll x){
  if(x<2) return false;
  for(ll j=2;j*j<=x;j++) if(x%j==0) return false;
  return true;
}
int main(){
  ios::sync_with_stdio(false);
  int n; cin>>n;
  vector<ll> a(n);
  rep(i,n) cin>>a[i];
  ll ans=0,mx=0;
  for(int i=0;i<n;i++){
    if(pr(a[i])) ans++,mx=max(mx,a[i]);
  }
  cout<<ans<<" "<<mx<<endl;
}
