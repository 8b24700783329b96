import { describe, expect, it } from 'vitest';
import { needUnobservedName } from '../../core/semantics/observable-names.ts';
import { analyse } from '../../core/semantics/program.ts';
import { checkCases } from './cases.ts';

const { raw } = String;

describe('names in C that stay', () =>
  checkCases('c', {
    'in a pragma': {
      text: `
        static int perThread = 1, spare = 2;
        #pragma omp threadprivate(perThread)
        int main(void) { return 0; }`,
      keeps: 'perThread',
      changes: 'spare',
    },
    'behind a macro in a pragma': {
      text: `
        static int larger(int left, int right) { return left > right ? left : right; }
        #define COMBINE larger
        #pragma omp declare reduction(big : int : omp_out = COMBINE(omp_in, omp_out))
        int main(void) { return 0; }`,
      keeps: 'larger COMBINE',
      changes: 'left',
    },
    'in the string of a _Pragma': {
      text: `
        #define WORKERS 2
        #define SPARE 3
        static int chunk = 2;
        int main(void) {
          _Pragma("omp parallel for num_threads(WORKERS) schedule(static, chunk)")
          for (int i = 0; i < 2; i++) {}
        }`,
      keeps: 'WORKERS chunk',
      changes: 'SPARE',
    },
    'a parameter in the pragma above its function, and the function under it': {
      text: `
        #pragma omp declare simd uniform(stride)
        static int scaled(int index, int stride) { return index * stride; }
        int main(void) { return 0; }`,
      keeps: 'stride return',
    },
    "in the input of a lexer's generator": {
      text: `
        static int tokenCount, spare;
        int main(void) {
          /*!re2c [a-z]+ { tokenCount++; } */
          return 0;
        }`,
      keeps: 'tokenCount',
      changes: 'spare',
    },
    'in a Doxygen link': {
      text: raw`
        static int limit = 1, spare = 2;
        /** Gives up after \ref limit tries, with none to spare. */
        int main(void) { return 0; }`,
      keeps: 'limit',
      changes: 'spare',
    },
    'a symbol of an asm string, with the underscore of macOS': {
      text: `
        int counter = 3, spare = 4;
        int main(void) { __asm__("incl _counter(%rip)"); return 0; }`,
      keeps: 'counter',
      changes: 'spare',
    },
    'what an included table pastes together': {
      text: `
        static void on_open(void) {}
        static void on_nothing(void) {}
        int main(void) {
        #define EVENT(name) on_##name();
        #include "events.def"
        }`,
      headers: { 'events.def': 'EVENT(open)\n' },
      keeps: 'on_open',
      changes: 'on_nothing',
    },
    'what a later header that is not found may use': {
      text: `
        static int before(void) { return 1; }
        #include <table.inc>
        int run(int step) { return before() + step; }`,
      keeps: 'before',
      changes: 'step',
    },
    'the fields of a struct that a macro from an unread header may be given': {
      text: `
        #include <vec.h>
        struct list { int capacity; };
        struct point { int height; };
        int run(struct list *items, struct point *top) { return vec_push(items, top->height); }`,
      keeps: 'capacity',
      changes: 'height',
    },
    'a variable that the library declares too': {
      text: `
        #include <unistd.h>
        int opterr = 0, quiet = 1;
        int main(void) { return opterr + quiet; }`,
      keeps: 'opterr',
      changes: 'quiet',
    },
    'what a linker or a loader looks for': {
      text: `
        __attribute__((visibility("default"))) int pluginVersion = 1;
        int LLVMFuzzerTestOneInput(const char *data, long size) { return pluginVersion; }
        const char *__asan_default_options(void) { return ""; }
        int helper(void) { return 0; }
        int main(void) { return helper(); }`,
      keeps: 'pluginVersion LLVMFuzzerTestOneInput __asan_default_options',
      changes: 'helper',
    },
    'a typedef whose tag is used': {
      text: `
        typedef struct node { int weight; } Node;
        typedef struct leaf { int depth; } Leaf;
        int main(void) { struct node root = {0}; return sizeof root; }`,
      keeps: 'Node',
      changes: 'Leaf',
    },
    'a global that a block declares again': {
      text: `
        int main(void) { extern int later; return later; }
        int later = 0, spare = 1;`,
      wholeProgram: true,
      keeps: 'later',
      changes: 'spare',
    },
  }));

describe('names in C++ that stay', () =>
  checkCases('cpp', {
    'a static member that a trait reads': {
      text: `
        #include <chrono>
        struct Clock { static constexpr bool is_steady = true; static constexpr int drift = 0; };
        int main() { return Clock::is_steady + Clock::drift; }`,
      keeps: 'is_steady',
      changes: 'drift',
    },
    'a specialisation inside std': {
      text: `
        #include <ranges>
        struct Row {};
        namespace std::ranges { template <> inline constexpr bool enable_borrowed_range<Row> = true; }
        int main() { Row row; return sizeof row; }`,
      keeps: 'enable_borrowed_range',
      changes: 'row',
    },
    'a function that the library finds through its argument': {
      text: `
        #include <iterator>
        struct Cursor {};
        int iter_move(Cursor) { return 0; }
        int advanceIt(Cursor) { return 0; }
        int main() { return advanceIt(Cursor()); }`,
      keeps: 'iter_move',
      changes: 'advanceIt',
    },
    'members and hooks that the templates of an unread header may use': {
      text: `
        #include <nanoflann.hpp>
        namespace {
        struct Cloud { int kdtree_get_point_count() { return hidden; } private: int hidden = 0; };
        void to_json(json &, const Cloud &) {}
        }
        int run() { return index(Cloud()); }`,
      keeps: 'kdtree_get_point_count to_json',
      changes: 'hidden',
    },
    'what has external linkage although it looks internal': {
      text: `
        namespace { extern "C" int callback() { return 0; } int helper() { return 1; } }
        inline constexpr int shared = 1;
        constexpr int own = 2;`,
      keeps: 'callback shared',
      changes: 'helper own',
    },
    'a constant that an unread header may declare extern': {
      text: `
        #include <shop/limits.h>
        const int kMaxItems = 1;
        int twice(int amount) { return 2 * amount; }`,
      keeps: 'kMaxItems',
      changes: 'amount',
    },
    'a field that the library calls like a method': {
      text: `
        #include <iterator>
        struct Sink { using value_type = int; struct Push { void operator()(int item) {} } push_front; };
        int main() { Sink sink; *std::front_inserter(sink) = 2; }`,
      keeps: 'push_front',
      changes: 'item',
    },
    "the members of a class with Qt's meta-object": {
      text: `
        #define Q_OBJECT
        class Window { Q_OBJECT void on_button_clicked(bool checked) {} };
        int main() { Window window; return sizeof window; }`,
      keeps: 'on_button_clicked',
      changes: 'checked',
    },
    'a global that a using enum hides': {
      text: `
        enum class Colour { red };
        int red = 1, blue = 2;
        struct Lamp { using enum Colour; int get() { return (int)red + blue; } };
        int main() { return Lamp().get() + red; }`,
      keeps: 'red',
      changes: 'blue',
    },
    'what a template prints of its arguments': {
      text: `
        #include <cstdio>
        template <auto Member> void show() { std::puts(__PRETTY_FUNCTION__); }
        struct Point { int height; };
        int main() { int status = 0; show<&Point::height>(); return status; }`,
      keeps: 'height Member',
      changes: 'status',
    },
    "a function whose only work is to instantiate a template's static member": {
      text: `
        #include <cstdio>
        template <class T> struct Plugin { static inline int id = std::puts("registered"); };
        int force() { return Plugin<int>::id; }
        int spare = 0;
        int main() {}`,
      keeps: 'return',
      changes: 'spare',
    },
  }));

it('takes only exact calls for calls of a function that an unread header may overload', () => {
  const text = `#include <canvas.h>
    static int clamped(int width) { return width; }
    static int draw(int width) { return draw(clamped(width), 1); }`;
  const [clamped, draw] = analyse({ text, language: 'cpp' }).scopes.file.symbols.values();
  expect(() => needUnobservedName(clamped)).not.toThrow();
  expect(() => needUnobservedName(draw)).toThrow();
});

describe('names in C++ that change at every use', () =>
  checkCases('cpp', {
    'through an alias of their namespace': {
      text: `
        namespace geometry { int corners = 4; }
        namespace geo = geometry;
        int main() { return geometry::corners - geo::corners; }`,
      changes: 'corners',
    },
    'through a type trait': {
      text: `
        #include <type_traits>
        struct Box { static const int faces = 6; };
        int main() { return Box::faces - std::remove_cv_t<Box>::faces; }`,
      changes: 'faces',
    },
    "through a library's class that inherits from a policy": {
      text: `
        #include <ext/pb_ds/assoc_container.hpp>
        using namespace __gnu_pbds;
        template <class A, class B, class C, class D> struct Update { int totalWeight() { return 0; } };
        int main() { tree<int, null_type, std::less<int>, rb_tree_tag, Update> items; return items.totalWeight(); }`,
      changes: 'totalWeight',
    },
  }));
