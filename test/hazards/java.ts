import { java, LOMBOK_JAR } from './hazard.ts';

const MAIN = 'public static void main(String[] args)';
const LOMBOK = ['-cp', LOMBOK_JAR, '-processorpath', LOMBOK_JAR];
const LOOPS = 'for (int i = 0; i < 2; i++) { for (int j = 0; j < 2; j++)';

export default [
  java(8, 'resources that Lombok closes', `
    record Door(String name) { void close() { show(name); } }
    ${MAIN} { @lombok.Cleanup Door a = new Door("a"); @lombok.Cleanup Door b = new Door("b"); }`, ...LOMBOK),
  java(9, 'a compound assignment whose target changes', `
    static int sum = 1, last;
    static int next() { sum = 10; return 2; }
    ${MAIN} { sum += last = next(); show(sum); int a = 1; a += a = 3; show(a); }`),
  java(21, 'constants that narrow to a field of unknown type', `
    static class Flag { byte on; }
    ${MAIN} {
      var flags = List.of(new Flag());
      if (args.length > 0) flags.iterator().next().on = 1; else flags.iterator().next().on = 0;
      IntFunction<Character> letter = n -> { if (n > 0) return 65; return 66; };
      show(letter.apply(1));
    }`),
  java(21, 'characters that narrow to a byte', `
    ${MAIN} { byte b; if (args.length > 0) b = 'y'; else b = 'n'; show(b); }`),
  java(23, "a loop in an anonymous class's initialiser", `
    ${MAIN} {
      if (args.length == 0) for (int k = 0; k < 1; k++) show(k);
      for (Object list : new Object[] {1}) { class Filled extends ArrayList<Integer> { { ${LOOPS} { add(i * 10 + j * 100 + size()); } } } } show(new Filled()); }
    }`),
  java(23, 'a label that the caller has too', `
    private static void scan() { outer: for (int k = 0; k < 2; k++) { show(k); continue outer; } }
    ${MAIN} { outer: for (int n = 0; n < 2; n++) { scan(); continue outer; } }`),
  java(23, 'a pattern variable that outlives its statement', `
    static Object held = "a";
    private static void check() { if (!(held instanceof String s)) throw new Error(); show(s); }
    ${MAIN} { check(); String s = "b"; show(s); }`),
  java(23, 'a parameter that an anonymous class captures', `
    private static void print(int n) { show(new Object() { int twice = n * 2; }.twice); }
    ${MAIN} { int n = 1; n++; print(n); }`),
  java(23, 'a constant that is passed by its own name', `
    private static void spin(boolean again) { show(again + "!" == "false!"); }
    ${MAIN} { final boolean again = false; spin(again); }`),
  java(23, 'a variable that an earlier case declares', `
    ${MAIN} {
      switch (args.length) {
        case 1: int last = 0; show(last); break;
        default: ${LOOPS} { last = i * 10 + j; show(last + 1); } }
      }
    }`),
  java(23, 'a final parameter', `
    private static void spin(final boolean again) { for (; again;) show("again"); show("done"); }
    private static void join(final String text) { show(text + "b" == "ab"); }
    ${MAIN} { spin(false); join("a"); }`),
  java(23, "a file's size", `
    ${MAIN} throws Exception {
      var size = Files.size(Files.createFile(Path.of("empty")));
      ${LOOPS} { show(size + i * 10 + j * 100); } }
    }`),
  java(23, 'a suppressed warning', `
    @SuppressWarnings("unchecked")
    ${MAIN} { Object raw = List.of("a"); ${LOOPS} { show(((List<String>) raw).get(0) + i + j); } } }`,
    '-Xlint:unchecked', '-Werror'),
  java(26, 'a method of an enumeration', `
    enum Mode { ON; Mode() { show("made"); } static int count() { return 1; } }
    ${MAIN} { int modes = Mode.count(); }`),
  java(26, "a method whose class's superclass has an initialiser", `
    static class Base { static int id = register(); static int register() { show("registered"); return 1; } }
    static class Derived extends Base { static int touch() { return 1; } }
    ${MAIN} { int loaded = Derived.touch(); }`),
  java(26, 'an unused subclass that reflection counts', `
    sealed interface Shape {} record A() implements Shape {} private static final class B implements Shape {}
    ${MAIN} { show(Shape.class.getPermittedSubclasses().length); }`),
  java(26, 'the only subclass of a sealed interface', `
    private sealed interface Shape {}
    private record Only() implements Shape {}
    ${MAIN} { Shape s = null; show(s); }`),
  java(1, 'a method that a generated getter hides', `
    private static int getSize() { return 1; }
    @lombok.Getter static class In { int size = 7; int f() { return getSize(); } }
    ${MAIN} { show(new In().f() + " " + getSize()); }`, ...LOMBOK),
  java(26, 'unused initialisers that throw', `
    static void t(Runnable r) { try { r.run(); show("ok"); } catch (RuntimeException e) { show("threw"); } }
    static int big = Integer.MAX_VALUE; static Integer[] nils = {null}; static final int ZERO = 0; static String nul;
    static void a() { int q = Math.addExact(big, 1); } static void b() { int q = 1 / ZERO; } static void c() {
      int q = 1 % 0; } static void d() { int q = Math.floorDiv(1, ZERO); } static void e() { int q = switch (nul) {
      default -> 1; }; } static void f() { int q = Math.toIntExact(1L << 40); } static void g() {
      int q = (int) (Object) "s"; } static void h() { int q = true ? null : 1; } static void i() { int[] q = {1 / 0}; }
      static void j() { long q = 1L / (1 - 1); }
    ${MAIN} { t(Main::a); t(Main::b); t(Main::c); t(Main::d); t(Main::e); t(Main::f); t(Main::g); t(Main::h);
      t(Main::i); t(Main::j); }`),
  java(9, 'a chain that assigns to later fields', `
    static int f() { return 3; }
    static { a = b = f(); }
    static int a, b;
    { c = d = f(); }
    int c, d;
    ${MAIN} { show(a + b + new Main().c); }`),
  java(23, 'an unassigned variable under a false constant', `
    static final boolean DEBUG = false; static final boolean ON = true;
    ${MAIN} { int x; if (DEBUG && args.length > 0) { show(x); } int y; if (ON && (y = 1) > 0) { show(y); } else {
      show(y); } int z; if (args.length == 0) { if (DEBUG) { show(z); } } final int w; if (DEBUG && (w = 1) > 0) {
      show(w); } for (int i = 0; i < 1; i++) { for (int j = 0; j < 1; j++) { if (DEBUG) show(x); show(j); } } }`),
  java(23, 'the number of an anonymous class', `
    ${MAIN} { for (int i = 0; i < 1; i++) { for (int j = 0; j < 1; j++) { show(new Object() {}.getClass().getName());
      show(j); } } show(new Object() {}.getClass().getName()); }`),
  java(1, 'the names in a serialised lambda', `
    private static int helpMe() { return 1; }
    interface S extends java.io.Serializable { int get(); }
    ${MAIN} throws Exception { var b = new java.io.ByteArrayOutputStream(); int someVal = 2;
      Object anon = new java.io.Serializable() { int f() { return someVal; } };
      try (var o = new java.io.ObjectOutputStream(b)) { o.writeObject((S) Main::helpMe); o.writeObject(anon); }
      String t = b.toString("ISO-8859-1"); show(t.contains("helpMe") + " " + t.contains("val$someVal")); }`),
  java(9, 'a chain in the initialiser of an anonymous class', `
    static { int k = 1; n = k; k = 2; m = k; }
    static int n, m;
    { a = 1; b = 1; }
    int a, b;
    static class L { Object o = new Object() { { c = d = Math.abs(1); } int c, d; }; }
    ${MAIN} { show(n + m + new Main().b); new L(); }
    static void g() { new Object() { { e = f = Math.abs(1); } int e, f; }; }`),
];
