#define Atomically
#define Emit
struct Tracer { Tracer(int = 0) { std::puts("in"); } ~Tracer() { std::puts("out"); } };
struct LibInt { int v; LibInt(int n) : v(n) { std::puts("li"); } operator int() { return v; } };
inline int bump() { return std::puts("bump"); }
#define lib_count bump()
