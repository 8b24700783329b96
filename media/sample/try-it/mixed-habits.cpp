#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
using namespace std;
typedef long long ll;
int main(){
  ios::sync_with_stdio(false);
  int n; cin>>n;
  vector<ll> a(n),p(n);
  for(int i=0;i<n;i++) cin>>a[i];
  for(int i=0;i<n;i++) p[i]=1;
  for(int i=1;i<n;i++) if(a[i]>a[i-1]) p[i]=p[i-1]+1;
  ll ans=0,mx=0;
  for(int i=0;i<n;i++){
    if(p[i]>1) ++ans;
  }
  int j=0;
  while(j<n){
    mx=max(mx,p[j]);
    j++;
  }
  cout<<ans<<" "<<mx<<endl;
}
