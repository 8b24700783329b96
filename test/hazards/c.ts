import { c } from './hazard.ts';

const { raw } = String;
/** A library that the analysis is not told of. */
const HEADERS = import.meta.dirname;

export default [
  c(7, 'a qualifier inside the type', raw`
    int main(void) { unsigned const int n = 3; long const m = 4; printf("%u %ld", n, m); }`),
  c(7, "an assignment that is a statement expression's value", raw`
    int main(void) { int q = ({ int t; t = 4; }); printf("%d", q); }`),
  c(8, 'a bit-field without a name', raw`
    struct header { unsigned a : 8, : 24, b : 8; };
    int main(void) { printf("%zu", sizeof(struct header)); }`),
  c(8, 'a bit-field without a name, at the end', raw`
    struct header { unsigned a : 8; unsigned b : 8, : 16; unsigned c : 8; };
    int main(void) { printf("%zu", sizeof(struct header)); }`),
  c(9, "a step that is a statement expression's value", raw`
    int main(void) { int i = 1, x, y; y = ({ x = i * 2; x = i; ++i; }); x = ({ ++i; y += i; }); printf("%d %d", x, y); }`),
  c(9, 'a chain through a bit-field', raw`
    struct pair { unsigned low : 2, high : 8; };
    int main(void) { struct pair p; p.high = p.low = 7; printf("%d %d", p.low, p.high); }`),
  c(9, 'a variable that a chain would change twice', raw`
    int main(void) { int n = 1, old; old = 1 + (n = 5); n = old; printf("%d", n); }`, '-Werror=sequence-point'),
  c(10, 'a step that is a whole condition', raw`
    int main(void) { int n = 2; do printf("%d", n); while (--n); for (n = 2; --n;) puts("a"); if (++n) puts("b"); }`,
    '-Werror=parentheses'),
  c(10, 'an atomic counter', raw`
    #include <stdatomic.h>
    #include <pthread.h>
    atomic_int hits;
    void *work(void *unused) { for (int i = 0; i < 2000000; i++) hits++; return unused; }
    int main(void) { pthread_t t; pthread_create(&t, 0, work, 0); work(0); pthread_join(t, 0); printf("%d", hits); }`),
  c(19, 'elements of an aligned structure', raw`
    struct line { _Alignas(4096) char bytes[8]; };
    int main(void) { struct line lines[2]; lines[0].bytes[0] = 1; printf("%d", (int)((size_t)&lines[0] % 4096)); }`),
  c(19, 'elements of an aligned alias', raw`
    typedef struct { int v; } __attribute__((aligned(4096))) cell;
    int main(void) { cell cells[2]; cells[0].v = 1; printf("%d", (int)((size_t)&cells[0] % 4096)); }`),
  c(19, 'a pointer with a clean-up function', raw`
    static void release(char **p) { free(*p); puts("released"); }
    int main(void) { __attribute__((cleanup(release))) char *p = malloc(8 * sizeof(char)); p[0] = 1; printf("%d", p[0]); }`),
  c(19, 'a built-in that measures its argument', raw`
    int main(void) { char name[12]; name[0] = 0; printf("%zu", __builtin_object_size(name, 0)); }`),
  c(20, 'a late declaration in GNU C89', raw`
    int main(void) { puts("a"); int i = 0; while (i < 2) { printf("%d", i); i++; } return 0; }`, '-std=gnu89'),
  c(20, 'a compound literal that outlives the loop', raw`
    int main(void) {
      int *p;
      p = (int[]){1, 2, 0};
      while (*p) { printf("%d", *p); p++; }
      printf("%d", p[-1]);
    }`, '-fsanitize=address'),
  c(20, "a step that reads the body's variable", raw`
    int main(void) {
      int i = 0, *p;
      while (i < 4) { int stride = 2; p = &stride; printf("%d", i); i += *p; }
    }`, '-fsanitize=address'),
  c(21, 'compound literals in the arms', raw`
    int main(int argc, char **argv) { int *p; p = argc > 1 ? (int[]){1, 2} : (int[]){3, 4}; printf("%d", p[0]); }`,
    '-fsanitize=address'),
  c(21, 'a request that is wider than the selector', raw`
    int main(void) {
      int request = (int)0x80045430UL;
      switch (request) { case 0x80045430UL: puts("known"); break; case 1: puts("one"); break; default: puts("other"); }
    }`),
  c(21, 'a range of labels', raw`
    int main(void) {
      int n = 2;
      switch (n) { case 1 ... 3: puts("few"); break; case 0: puts("none"); break; default: puts("many"); }
    }`),
  c(21, 'cases that share a type', raw`
    int main(int argc, char **argv) {
      switch (argc) { case 0: puts("none"); typedef long wide; break; case 1: printf("%zu", sizeof(wide)); break; }
    }`),
  c(22, 'an assembler label in the `else`', raw`
    int main(int argc, char **argv) { if (argc > 1 && argv[1]) puts("some"); else asm volatile("only_once:"); }`),
  c(23, 'a list of arguments', raw`
    #include <stdarg.h>
    static void emit(int n, const char *format, va_list list) {
      for (int i = 0; i < n; i++) { if (i == n - 1 && format[0] != 0) { vprintf(format, list); puts(""); } }
    }
    static void say(const char *format, ...) { va_list list; va_start(list, format); emit(1, format, list); va_end(list); }
    int main(void) { say("%d", 7); say("%d", 8); }`),
  c(23, 'a count that `printf` stores', raw`
    int main(void) {
      int width = 0;
      for (int i = 0; i < 2; i++) { for (int j = 0; j < 2; j++) { printf("%d %d%n", i, j, &width); } }
      printf(" %d", width);
    }`),
  c(23, 'a loop that keeps a function from ending', raw`
    static int serve(int n) {
      n += 1; n *= 2; n -= 1; n ^= 3; n += 1; n *= 2; n -= 1; n ^= 3; n += 1; n *= 2; n -= 1; n ^= 3; n += 1; n &= 3;
      n += 1; n *= 2; n -= 1; n ^= 3; n += 1; n *= 2; n -= 1; n ^= 3; n += 1; n *= 2; n -= 1; n ^= 3; n += 1; n &= 3;
      for (;;) { printf("%d %d %d", n, n + 1, n + 2); fflush(stdout); exit(n * 0); }
    }
    int main(void) { return serve(1); }`, '-Werror=return-type'),
  c(23, 'a pointer to volatile memory', raw`
    int main(void) {
      static volatile int port;
      volatile int *p = &port;
      for (int i = 0; i < 2; i++) { for (int j = 0; j < 2; j++) { printf("%d", p[0] + i + j); } }
    }`, '-Werror'),
  c(23, "a static variable's address as an initialiser", raw`
    int main(void) {
      static int total;
      for (int i = 0; i < 2; i++) { for (int j = 0; j < 2; j++) { static int *slot = &total; *slot += j; } }
      printf("%d", total);
    }`),
  c(23, 'a helper that is compiled with other warnings', raw`
    #pragma GCC diagnostic push
    #pragma GCC diagnostic ignored "-Wunused-variable"
    static void greet(void) { int spare; puts("hi"); }
    #pragma GCC diagnostic pop
    int main(void) { greet(); }`, '-Werror=unused-variable'),
  c(23, 'a helper under a pragma', raw`
    #pragma omp declare simd uniform(n)
    static void greet(int n) { printf("%d", n); }
    int main(void) { greet(1); }`, '-fopenmp'),
  c(26, 'a call that sets `errno`', raw`
    #include <errno.h>
    #include <math.h>
    int main(int argc, char **argv) { errno = 0; double root = sqrt(-argc); printf("%d", errno == EDOM); }`),
  c(20, 'a macro whose name says that it skips', raw`
    #include <macros.h>
    int main(void) { for (int i = 0; i < 4; i++) { skip_if(i == 1); printf("%d\n", i); } return 0; }`, '-I', HEADERS),
  c(1, 'a parameter that a _Pragma names', raw`
    _Pragma("omp declare simd uniform(stepSize)")
    static int add(int someVal, int stepSize) { return someVal + stepSize; }
    #pragma omp declare simd linear(other_val)
    static int sub(int other_val) { return other_val - 1; }
    int main(void) { printf("%d\n", add(1, 2) + sub(2)); return 0; }`, '-fopenmp'),
  c(23, 'a target attribute on a prototype', raw`
    static unsigned f(int n) __attribute__((target("sse4.2")));
    static void g(int n) __attribute__((target("sse4.2")));
    static unsigned f(int n) { unsigned c = 0; for (int i = 0; i < n; i++) { for (int j = 0; j < n; j++) {
      c += __builtin_ia32_crc32si(1, j); printf("%u\n", c); } } return c; }
    static void g(int n) { printf("%u\n", __builtin_ia32_crc32si(1, n)); }
    int main(void) { int k = 1; g(k); printf("%u\n", f(2)); return 0; }`),
  c(26, 'an unused function under a _Pragma', raw`
    _Pragma("omp declare simd uniform(n)")
    int f(int n) { int t = 0; for (int i = 0; i < n; i++) { for (int j = 0; j < n; j++) { t += i; t += j; } }
      return t; }
    _Pragma("omp declare simd")
    static int unused(int q) { return q; }
    int z = 3;
    int main(void) { printf("%d\n", f(z)); return 0; }`, '-fopenmp', '-Werror'),
  c(23, 'a macro whose name says that it returns', raw`
    #include <macros.h>
    static void g(int n) { g_return_if_fail(n > 5); puts("big"); }
    static int f(int n) { for (int i = 0; i < n; i++) { for (int j = 0; j < n; j++) {
      g_return_val_if_fail(i + j < 1, 7); printf("%d\n", j); } } return 0; }
    int main(void) { int k = 1; g(k); printf("%d\n", f(2)); return 0; }`, '-I', HEADERS),
  c(23, 'a macro that assigns to a parameter', raw`
    #include <macros.h>
    static void mix(int a) { int b = 7; swap(a, b); printf("%d\n", b); }
    int main(void) { int x = 1; int y = 2; for (int i = 0; i < 1; i++) { for (int j = 0; j < 1; j++) { swap(x, y);
      puts("s"); } } printf("%d %d\n", x, y); int a = 4; mix(a); printf("%d\n", a); return 0; }`, '-I', HEADERS),
  c(4, 'a macro that takes a type and declares a name', raw`
    #include <macros.h>
    static const int limit = 3; typedef int num;
    int main(void) { { declare(long, limit, 7); printf("%ld\n", limit); } { declare(long, num, 8);
      printf("%zu\n", sizeof(num)); } num z = limit; printf("%d\n", z); return 0; }`, '-I', HEADERS),
  c(20, 'a macro that continues from inside an expression', raw`
    #include <macros.h>
    int main(void) { for (int i = 0; i < 4; i++) { int v = OR_CONTINUE(i - 1); printf("%d\n", v); } return 0; }`, '-I', HEADERS),
  c(8, 'a macro for a deduced type', raw`
    #include <macros.h>
    int main(void) { int x = 0; puts("a"); let y = 2.5; let z = 1; printf("%f %d\n", y, z + x); return 0; }`, '-I', HEADERS),
  c(4, 'a sizeof that evaluates its operand', raw`
    static const int n = 2;
    int main(void) { int a[3][n]; int i = 0; size_t s = sizeof a[i++]; printf("%zu %d\n", s, i); return 0; }`),
  c(23, 'the order of the uses of __COUNTER__', raw`
    static void show(int n) { printf("%d %d\n", n, __COUNTER__); }
    int main(void) { int n = __COUNTER__; show(n); if (n > 5 && n < 9) puts("a"); else printf("%d\n", __COUNTER__);
      for (int i = 0; i < 1; i += 1 + __COUNTER__) { for (int j = 0; j < 1; j++) { printf("%d\n", __COUNTER__);
      puts("x"); } } printf("%d\n", __COUNTER__); return 0; }`),
  c(26, 'an unused function that takes a __COUNTER__', raw`
    static int unused(void) { return __COUNTER__; }
    int main(void) { printf("%d\n", __COUNTER__); return 0; }`),
  c(6, 'a declaration whose warning a pragma silences', raw`
    int main(void) {
      unsigned u = 3; int s = 2;
      printf("%u %d\n", u, s);
    #pragma GCC diagnostic push
    #pragma GCC diagnostic ignored "-Wsign-compare"
    #pragma GCC diagnostic ignored "-Woverflow"
    #pragma GCC diagnostic ignored "-Wunused-variable"
      int less = s < u;
      char big = 300;
      for (int i = 0; i < 1; i++) { for (int j = 0; j < u; j++) { printf("%d\n", j); puts("x"); } }
    #pragma GCC diagnostic pop
      printf("%d %d\n", less, big);
      return 0; }`, '-Wall', '-Wextra', '-Werror'),
];
