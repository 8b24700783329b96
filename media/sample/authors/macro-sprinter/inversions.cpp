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
  vector<ll> a(n);
  rep(i,n) cin>>a[i];
  ll ans=0,mx=0;
  for(int i=0;i<n;i++){
    ll c=0;
    for(int j=i+1;j<n;j++) if(a[i]>a[j]) c++;
    ans+=c;
    mx=max(mx,c);
  }
  cout<<ans<<" "<<mx<<endl;
}
