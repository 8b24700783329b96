import { cpp } from './hazard.ts';

const { raw } = String;
/** A library that the analysis is not told of. */
const HEADERS = import.meta.dirname;
const CPP20 = '-std=gnu++20';
const LOOPS = 'for (int i = 0; i < 2; i++) { for (int j = 0; j < 2; j++)';

export default [
  cpp(6, 'a local using-declaration', raw`
    namespace geo { struct Point { int x; }; }
    int main() { puts("a"); using geo::Point; Point p; p.x = 1; printf("%d", p.x); }`),
  cpp(7, 'a constexpr pointer', raw`
    int main() { constexpr const char *name = "ada"; puts(name); }`),
  cpp(7, 'a local lambda that a constant calls', raw`
    int main() {
      auto square = [](int n) { int product = n * n; return product; };
      static_assert(square(2) == 4);
      printf("%d", square(3));
    }`),
  cpp(8, 'deduced template arguments', raw`
    #include <utility>
    int main() { std::pair a{1, 2}; std::pair b{1.5, 2}; printf("%d %g", a.first, b.first); }`),
  cpp(8, "deduced arguments of the program's own template", raw`
    template <class T> struct Box { T v; Box(T v) : v(v) {} };
    int main() { int n = 1; double d = 2.5; Box a(n); Box b(d); printf("%d %g", a.v, b.v); }`),
  cpp(8, 'pointers that differ in `const`', raw`
    struct Cell { int v; };
    int main() { const Cell fixed{1}; Cell loose{2}; auto a = &fixed.v; auto b = &loose.v; printf("%d %d", *a, *b); }`),
  cpp(8, 'a promoted bit-field', raw`
    struct Flags { unsigned low : 3; };
    int main() { Flags f{1}; auto a = f.low + 1; auto b = 2u; printf("%d %u", a, b); }`),
  cpp(8, 'a three-way comparison', raw`
    #include <compare>
    int main() { int x = 1; auto a = x <=> 2; auto b = x; printf("%d %d", a < 0, b); }`, CPP20),
  cpp(9, 'bit-fields of two widths', raw`
    struct Flags { unsigned wide : 8; unsigned thin : 2; void set() { wide = 7; thin = 7; } };
    int main() { Flags f; f.set(); printf("%d", f.wide); }`),
  cpp(18, 'an item that throws', raw`
    #include <iostream>
    #include <string>
    int main() { std::string s = "a"; try { std::cout << "letter " << s.at(4); } catch (...) { std::cout << "none"; } }`),
  cpp(19, 'an object that is initialised from the array', raw`
    #include <span>
    int a[3];
    int main() { std::span<int> all = a; printf("%zu", all.size()); }`, CPP20),
  cpp(19, 'a structured binding', raw`
    int a[2];
    int main() { auto [x, y] = a; printf("%d", x + y); }`),
  cpp(19, "another library's function with a standard name", raw`
    #include <geo.h>
    int main() { int a[3]; a[0] = 1; printf("%d", geo::count(a)); }`, '-I', HEADERS),
  cpp(19, 'a parameter pack', raw`
    template <class... T> void sizes(T &&...all) { printf("%zu", (sizeof all + ...)); }
    int main() { char a[20]; a[0] = 0; sizes(1, a); }`),
  cpp(19, 'a reference behind an alias', raw`
    using Row = int (&)[3];
    int first(Row row) { return row[0]; }
    int main() { int a[3]; a[0] = 1; printf("%d", first(a)); }`),
  cpp(19, 'an algorithm on ranges', raw`
    #include <algorithm>
    using namespace std::ranges;
    int main() { int a[2]; a[0] = 2; a[1] = 1; sort(a); printf("%d", a[0]); }`, CPP20),
  cpp(19, 'a function that forwards its arguments', raw`
    #include <optional>
    struct View { int n; template <int N> View(int (&)[N]) : n(N) {} };
    int main() { int a[3]; a[0] = 1; printf("%d", std::make_optional<View>(a)->n); }`),
  cpp(19, 'a program that counts its allocations', raw`
    #include <cstdlib>
    int made;
    void *operator new[](std::size_t n) { made++; return std::malloc(n); }
    void work() { int a[3]; a[0] = 1; }
    int main() { work(); printf("%d", made); }`),
  cpp(19, 'an earlier object whose destructor reads the array', raw`
    struct Logger { const char *text; ~Logger() { puts(text); } };
    int main() { Logger log; char line[32] = {0}; line[0] = 'a'; log.text = line; }`),
  cpp(19, 'a function that runs before the initialisers', raw`
    int table[4];
    __attribute__((constructor(101))) void prepare() { table[0] = 1; }
    int main() { printf("%d", table[0]); }`),
  cpp(19, 'an array for each thread', raw`
    int table[4];
    #pragma omp threadprivate(table)
    int main() { printf("%d", table[0]); }`, '-fopenmp'),
  cpp(19, 'constant initialisation', raw`
    constinit int table[4] = {};
    int main() { printf("%d", table[0]); }`, CPP20),
  cpp(20, "a step under the body's `using`", raw`
    namespace hops { int next(int n) { return n + 2; } }
    int main() { int i = 0; while (i < 4) { using namespace hops; printf("%d", i); i = next(i); } }`),
  cpp(20, "a step that the body's `using` would take over", raw`
    namespace hops { int next(int n) { return n + 2; } }
    int next(int n) { return n + 1; }
    int main() { for (int i = 0; i < 4; i = next(i)) { using hops::next; printf("%d", next(i)); } }`),
  cpp(20, 'a view that outlives the loop', raw`
    #include <string>
    int main() {
      std::string_view last;
      std::string line = "a line that is long enough for the heap";
      while (line.size() < 42) { line.append("!"); last = line; }
      printf("%c", last[0]);
    }`),
  cpp(21, 'a zero that could be a null pointer', raw`
    struct Big { Big(long) { puts("number"); } Big(const char *) { puts("text"); } };
    int main(int argc, char **) { Big b(1L); b = argc > 1 ? 0 : 1; }`),
  cpp(21, 'a zero that an operator could take for a null pointer', raw`
    struct Log { void operator<<(long) { puts("number"); } void operator<<(const char *) { puts("text"); } };
    int main(int argc, char **) { Log log; log << (argc > 1 ? 0 : 1); }`),
  cpp(21, 'a view of one of two strings', raw`
    #include <string>
    const std::string fixed(40, 'a');
    std::string loose(40, 'b');
    std::string_view pick(bool c) { if (c) return fixed; else return loose + ""; }
    int main() { printf("%c", pick(true)[0]); }`),
  cpp(21, 'two zeros that are null pointers', raw`
    int *none(bool c) { if (c) return 0; else return 0; }
    int main() { printf("%d", !none(true)); }`),
  cpp(21, 'a literal that is returned as `char *`', raw`
    char *word(bool c) { if (c) return "yes"; else return "no"; }
    int main() { puts(word(true)); }`),
  cpp(21, 'literals whose length a constructor takes', raw`
    struct Name { int n; template <int N> Name(const char (&)[N]) : n(N) {} };
    Name pick(bool c) { if (c) return "yes"; else return "no"; }
    int main() { printf("%d", pick(true).n); }`),
  cpp(23, 'a constant in a static assertion', raw`
    int main() { const int n = 2; ${LOOPS} { static_assert(n > 1, ""); printf("%d", i + j + n); } } }`),
  cpp(23, 'a constant that another is made of', raw`
    template <int N> int get() { return N; }
    int main() { const int n = 2; ${LOOPS} { const int m = n * 2; printf("%d", i + j + get<m>()); } } }`),
  cpp(23, 'a global that a lambda would not copy', raw`
    int sum = 1;
    static void report(int &sum) { auto get = [=] { return sum; }; sum++; printf("%d", get()); }
    int main() { report(sum); }`),
  cpp(23, 'a reference whose `const` is deduced', raw`
    struct Cell { int v; };
    int main() { const Cell cell{1}; auto &v = cell.v; ${LOOPS} { printf("%d %d", v, i + j); } } }`),
  cpp(23, 'a variable with deduced template arguments', raw`
    #include <utility>
    int main() { std::pair p{1, 2}; ${LOOPS} { p.first += i + j + 1; printf("%d", p.first); } } }`),
  cpp(23, 'an array of variable length in a coroutine', raw`
    #include <coroutine>
    struct Task {
      struct promise_type {
        Task get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() {}
      };
    };
    static void note(int n) { int cells[n]; cells[0] = n; printf("%d", cells[0]); }
    Task run(int n) { note(n); co_return; }
    int main() { run(1); }`, CPP20),
  cpp(23, 'a serialiser that writes through `&`', raw`
    struct Loader { void operator&(int &n) { n++; } };
    template <class T> T &instance() { static T one; return one; }
    int main() { int n = 0; ${LOOPS} { instance<Loader>() & n; printf("%d", i + j); } } printf(" %d", n); }`),
  cpp(23, "an object's constant size", raw`
    #include <array>
    int main() { std::array<int, 3> a{}; ${LOOPS} { constexpr auto n = a.size(); printf("%zu %d", n, i + j); } } }`),
  cpp(23, 'a friend', raw`
    class Safe { int code = 7; friend void dump(Safe &); };
    void dump(Safe &safe) { ${LOOPS} { printf("%d %d", safe.code, i + j); } } }
    int main() { Safe s; dump(s); dump(s); }`),
  cpp(23, 'a pointer into a temporary', raw`
    #include <string>
    static void say(const char *text) { printf("%c", text[0]); }
    int main() { std::string s = "a line that is long enough for the heap"; say((s + "!").c_str()); }`),
  cpp(26, 'a substring that throws', raw`
    #include <string>
    int main() {
      std::string s = "a";
      try { std::string rest = s.substr(5); puts("long"); } catch (...) { puts("short"); }
      try { std::string rest(s, 5); puts("long"); } catch (...) { puts("short"); }
    }`),
  cpp(26, 'a function that throws', raw`
    #include <array>
    std::array<int, 1> marks;
    int mark(int n) { return marks.at(n); }
    int main() { try { int m = mark(3); puts("found"); } catch (...) { puts("missing"); } }`),
  cpp(26, 'a conversion operator', raw`
    struct Reader { operator int() { return puts("read"); } };
    int main() { Reader in; int skipped = in; }`),
  cpp(26, 'a parameter that is constructed', raw`
    struct Trace { Trace(int) { puts("made"); } };
    int one(Trace) { return 1; }
    int two(Trace trace) { return 2; }
    int main() { int a = one(1); int b = two(2); }`),
  cpp(26, 'unused objects whose constructors throw', raw`
    #include <string>
    #include <vector>
    int n = -1; std::string s = "a"; const char *nul; struct B { virtual ~B() {} } base; struct K : B {};
    void a() { std::vector<int> v(n); } void b() { std::string t = s.substr(5); } void c() { int k = std::stoi(s); }
      void d() { std::string t(s, 5); } void e() { K &k = dynamic_cast<K &>(base); } void f() {
      std::string t(n, 'x'); } void g() { int k = s.compare(5, 1, "a"); } void h() { int *p = new int[n]; }
    void t(void (*p)()) { try { p(); puts("ok"); } catch (...) { puts("threw"); } }
    int main() { t(a); t(b); t(c); t(d); t(e); t(f); t(g); t(h); }`),
  cpp(23, 'a using declaration between a helper and its call', raw`
    namespace a { int pick(int) { return 1; } } int pick(long) { return 2; }
    static void show(int n) { printf("%d\n", pick(n)); }
    using a::pick;
    int main() { int z = 0; show(z); }`),
  cpp(23, 'a using directive between a helper and its call', raw`
    namespace a { int pick(int) { return 1; } } int pick(long) { return 2; }
    static void show(int n) { printf("%d\n", pick(n)); }
    using namespace a;
    int main() { int z = 0; show(z); }`),
  cpp(23, 'an operator between a helper and its call', raw`
    enum E { A = 1 };
    static void show(int n) { printf("%d\n", A + A + n); }
    int operator+(E, E) { return 9; }
    int main() { int z = 0; show(z); }`),
  cpp(7, 'a lambda that a template calls at compile time', raw`
    template <class F> int run(F f) { constexpr int n = f(); return n; }
    int main() { printf("%d\n", run([] { int r = 1; r++; int s = r; return s; })); }`),
  cpp(7, 'a returned lambda that runs at compile time', raw`
    auto make() { return [](int n) { int r = n; r++; return r; }; }
    int main() { auto m = make(); static_assert(m(1) == 2); puts("a"); }`),
  cpp(7, 'a lambda whose copy runs at compile time', raw`
    int main() { auto l = [](int n) { int r = n; r++; return r; }; auto m = l; static_assert(m(1) == 2); puts("a"); }`),
  cpp(26, 'an unused vector that empties another', raw`
    #include <vector>
    int main() { std::vector<int> a{1}, b{2}, c{3}; { std::vector<int> x = std::move(a); } {
      std::vector<int> y(static_cast<std::vector<int> &&>(b)); } { std::vector<int> z = (std::vector<int> &&)c; }
      printf("%zu %zu %zu\n", a.size(), b.size(), c.size()); }`),
  cpp(26, 'an unused bitset with a bad digit', raw`
    #include <bitset>
    #include <string>
    std::string s = "12x"; std::bitset<80> big(1);
    void a() { std::bitset<4> b(s); } void b() { bool k = big.test(99); } void c() { std::bitset<4> b("2"); }
      void d() { std::bitset<4> b{s}; } void e() { std::string t{s, 9}; } void f() {
      std::string t = std::string(s, 9); }
    void t(void (*p)()) { try { p(); puts("ok"); } catch (...) { puts("threw"); } }
    int main() { t(a); t(b); t(c); t(d); t(e); t(f); }`),
  cpp(26, 'an unused function that instantiates through an alias', raw`
    template <class T> struct Reg { static int id; };
    template <class T> int Reg<T>::id = puts("reg");
    typedef Reg<char> RC;
    static int unusedFn() { return RC::id; }
    int main() { puts("m"); }`),
  cpp(1, 'a macro in mixed case before an assignment', raw`
    #include <macros.hpp>
    struct W { int hitCount = 0; void bumpUp() { hitCount++; } void go(); };
    void W::go() { Atomically hitCount = 4; Emit bumpUp(); printf("%d\n", hitCount); }
    int main() { W w; w.go(); int myVal = 1; { Atomically myVal = 2; printf("%d\n", myVal); } printf("%d\n", myVal); }`, '-I', HEADERS),
  cpp(26, 'an unused vector that ends the program', raw`
    #include <iostream>
    #include <vector>
    int main() { int n = -1; std::cout << 1 << std::endl;
      std::vector<int> v(n); std::cout << 2 << std::endl; }`),
  cpp(11, 'an alias of a private base', raw`
    struct B { int v = 1; }; typedef B Alias;
    struct D : private B {}; struct E : D { Alias x; };
    int main() { printf("%d\n", E().x.v); }`),
  cpp(26, 'an unknown name that stands for a call', raw`
    #include <macros.hpp>
    int main() { Tracer unusedOne; Tracer other = 3; puts("a"); Tracer late; int n = lib_count; int i = 0;
      while (i < 1) { i++; } LibInt z = 4; puts("b"); printf("%d\n", (int)z); }`, '-I', HEADERS),
  cpp(19, 'a template argument that converts the array', raw`
    template <class T> int byVal(T t) { return sizeof t; }
    struct V { int n; template <int N> V(int (&)[N]) : n(N) {} };
    template <class T = V> int typed(T t) { return t.n; }
    int main() { int a[3]; a[0] = 1; int b[4]; b[0] = 1; printf("%d %d\n", byVal(a), typed<V>(b)); }`),
  cpp(6, 'a local using of an operator', raw`
    enum E { A = 1 }; namespace ops { constexpr int operator+(E, E) { return 9; } }
    int main() { puts("a"); using ops::operator+; int z = A + A; printf("%d\n", z); }`),
  cpp(26, 'an overloaded operator on enumerators', raw`
    enum E { A = 1 }; int operator|(E, E) { return puts("op"); }
    int main() { puts("a"); int z = A | A; int unusedOne = A | A; printf("%d\n", z > 0); }`),
  cpp(1, 'an operand that a macro labels with its name', raw`
    const int kShift = 2;
    #define OPND(n) [n] "+r"(n)
    int main() { int theVal = 1; asm("shll %[amt], %[theVal]" : OPND(theVal) : [amt] "i"(kShift));
      printf("%d\n", theVal); }`),
  cpp(23, 'a constant for a consteval constructor', raw`
    #include <bit>
    #include <cstddef>
    enum class M { a, b }; template <M m> int f() { return 1; } template <const char *S> int g() { return *S; }
    struct C { int v; consteval C(int n) : v(n) {} };
    int take(C c) { return c.v; }
    int main() { static constexpr char name[] = "a"; constexpr int k = 3; for (int i = 0; i < 1; i++) {
      for (int j = 0; j < 1; j++) { printf("%d\n", take(k)); puts("x"); } } constexpr int w = 4;
      for (int i = 0; i < 1; i++) { for (int j = 0; j < 1; j++) { C c(w); printf("%d\n", c.v); } }
      for (int i = 0; i < 1; i++) { for (int j = 0; j < 1; j++) { printf("%d\n", g<name>()); puts("x"); } } }`, CPP20),
  cpp(26, 'an unused call whose vector throws', raw`
    #include <vector>
    int n = -1;
    static int make() { std::vector<int> v(n); return 1; }
    static int len(int k) { std::vector<int> v(k + 0); return v.size(); }
    int main() { try { int a = make(); puts("ok"); } catch (...) { puts("threw"); } try { int b = len(n);
      puts("ok"); } catch (...) { puts("threw"); } }`),
  cpp(9, 'a step before a call whose vector throws', raw`
    #include <vector>
    #include <iostream>
    int n = -1; static int make() { std::vector<int> v(n); return 1; }
    int main() { int i = 0; int a[2] = {}; try { i++; a[i] = make(); } catch (...) {} std::cout << i << "\n"; try {
      std::cout << "x" << make() << "\n"; } catch (...) { std::cout << "t\n"; } }`),
  cpp(26, 'unused containers of a bad length', raw`
    #include <string>
    #include <vector>
    #include <deque>
    #include <list>
    using namespace std;
    int n = -1; typedef vector<int> vi; struct P { vi v; }; const int kNeg = -1; const long long kHuge = 1LL << 62;
    void a() { vi v(n); } void b() { vector<vi> g(2, vi(n)); } void c() { deque<int> d(n, 0); } void d() {
      vi x(kNeg); } void e() { vi x(kHuge); } void f() { vi x(1), y(n); printf("%d", x[0]); } void g() {
      string s{string("a"), 5}; } void h() { vi x(n + 0); } void i() { P p{vi(n)}; } void j() { static vi s(n); }
    void t(void (*p)()) { try { p(); puts("ok"); } catch (...) { puts("threw"); } }
    int main() { t(a); t(b); t(c); t(d); t(e); t(f); t(g); t(h); t(i); t(j); }`),
  cpp(7, 'a lambda that unread code calls at compile time', raw`
    struct S { int v; }; constexpr S s{1}; constexpr int S::*pm = &S::v;
    int main() { auto l = [](int n) { int r = n; r++; return r; }; static_assert(l(s.*pm) == 2); puts("a"); }`),
  cpp(26, 'a call in the parentheses of a declaration', raw`
    int n; static int bump(int k) { return printf("%d\n", k); }
    static int viaFn() { int k(bump(n)); return 1; }
    int main() { int a(bump(n)); int b = viaFn(); puts("end"); }`),
  cpp(18, 'output from the parentheses of a declaration', raw`
    #include <iostream>
    int n; static int bump(int k) { std::cout << "b"; return k; }
    static int viaFn() { int k(bump(n)); return k; }
    int main() { std::cout << "a" << viaFn() << "\n"; }`),
  cpp(26, 'a move in the parentheses of a declaration', raw`
    #include <set>
    int main() { std::set<int> s{1}; { std::set<int> gone(std::move(s)); } printf("%zu\n", s.size()); }`),
  cpp(26, 'a conversion in the parentheses of a declaration', raw`
    struct C { operator int() { return puts("conv"); } }; C c; volatile int v;
    int main() { int a(c); int b{c}; puts("end"); }`),
  cpp(26, 'the first use of a thread_local', raw`
    thread_local int slot = puts("tls");
    int main() { int a = slot; puts("end"); }`),
  cpp(26, 'a look-up in a map in the parentheses of a declaration', raw`
    #include <map>
    int main() { std::map<int, int> m; int k = 2; int d(m[k]); printf("%zu\n", m.size()); }`),
  cpp(21, 'an enum with its own ==', raw`
    enum E { A, B }; static bool operator==(E, E) { puts("eq"); return false; }
    int main() { E e = A; switch (e) { case A: puts("a"); break; case B: puts("b"); break; } }`),
  cpp(1, 'a local that a namespace alias would clash with', raw`
    namespace outer { int one = 1; }
    int main() { namespace my_space = outer; int mySpace = 2; printf("%d", mySpace); }`),
  cpp(1, 'a member in a method of a nested class', raw`
    struct Outer { class Inner { int hitCount = 1; public: int get(); }; };
    int Outer::Inner::get() { return hitCount; }
    int main() { printf("%d", Outer::Inner().get()); }`),
  cpp(1, "the outer class's member in a method of a nested class", raw`
    struct Outer { static const int hitCount = 1; struct Inner { int get(); }; };
    int Outer::Inner::get() { return hitCount; }
    int main() { printf("%d", Outer::Inner().get()); }`),
  cpp(1, 'a nested class with the name of a global one', raw`
    struct Inner { int other; };
    struct Outer { class Inner { int hitCount = 1; public: int get(); }; };
    int Outer::Inner::get() { return hitCount; }
    int main() { printf("%d", Outer::Inner().get()); }`),
  cpp(1, 'a nested class that is defined outside', raw`
    class Outer { static const int hitCount = 1; public: struct Inner; };
    struct Outer::Inner { int get() { return hitCount; } int more(); };
    int Outer::Inner::more() { return hitCount; }
    int main() { printf("%d", Outer::Inner().get() + Outer::Inner().more()); }`),
  cpp(1, 'classes of one name in two namespaces', raw`
    namespace a { class S { int hitCount = 1; public: int get(); }; }
    namespace b { struct S { int other; }; }
    int a::S::get() { return hitCount; }
    int main() { printf("%d", a::S().get()); }`),
  cpp(1, 'a method of a class nested in a template', raw`
    template <class T> struct Outer { struct Inner { T hitCount = 1; T get(); }; };
    template <class T> T Outer<T>::Inner::get() { return hitCount; }
    int main() { printf("%d", Outer<int>::Inner().get()); }`),
  cpp(1, 'a method of a specialisation', raw`
    template <class T> struct S { int other; };
    template <> struct S<int> { int hitCount = 1; int get(); };
    int S<int>::get() { return hitCount; }
    int main() { printf("%d", S<int>().get()); }`),
  cpp(1, 'a method that is defined through an alias', raw`
    class S { int hitCount = 1; public: int get(); };
    using Alias = S;
    int Alias::get() { return hitCount; }
    int main() { printf("%d", S().get()); }`),
  cpp(1, "the initialiser of a nested class's static member", raw`
    struct Outer { struct Inner { static const int hitCount = 1; static int copy; }; };
    int Outer::Inner::copy = hitCount;
    int main() { printf("%d", Outer::Inner::copy); }`),
  cpp(1, 'a static member that is initialised in parentheses', raw`
    struct S { static const int hitCount = 1; static int copy; static int list[2]; };
    int S::copy(hitCount);
    int S::list[hitCount + 1] = {hitCount};
    int main() { printf("%d", S::copy + S::list[0]); }`),
  cpp(1, "a lambda in a static member's initialiser", raw`
    struct S { static const int hitCount = 1; static int copy; };
    int S::copy = [] { return hitCount; }();
    int main() { printf("%d", S::copy); }`),
  cpp(1, 'the constructor of a nested class', raw`
    struct Outer { class Inner { int hitCount = 1; public: int copy; Inner(); ~Inner(); }; };
    Outer::Inner::Inner() : copy(hitCount) {}
    Outer::Inner::~Inner() { printf("%d", hitCount); }
    int main() { printf("%d", Outer::Inner().copy); }`),
  cpp(1, "a class's enum that is defined outside", raw`
    struct S { static const int hitCount = 1; enum E : int; };
    enum S::E : int { one = hitCount };
    int main() { printf("%d", S::one); }`),
  cpp(1, 'a base that a trait chooses', raw`
    #include <type_traits>
    struct Base { int hitCount = 1; };
    struct Heir : std::conditional<true, Base, int>::type { int get() { return hitCount; } };
    int main() { printf("%d", Heir().get()); }`),
];
