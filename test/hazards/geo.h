namespace geo {
template <int N> int count(int (&)[N]) { return N; }
}
