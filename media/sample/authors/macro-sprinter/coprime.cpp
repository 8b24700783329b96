#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
typedef long long ll;
ll gd(ll x,ll y){
  return y?gd(y,x%y):abs(x);
}
int main(){
  ios::sync_with_stdio(false);
  int n; cin>>n;
  vector<ll> a(n);
  rep(i,n) cin>>a[i];
  ll ans=0,mx=0;
  rep(i,n) for(int j=0;j<i;j++){
    ll c=gd(a[i],a[j]);
    if(c==1) ans++;
    mx=max(mx,c);
  }
  cout<<ans<<" "<<mx<<endl;
}
