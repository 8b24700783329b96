import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { surroundings } from '../../files/surroundings.ts';
import { checkCases, renamedAndPruned } from './cases.ts';

describe('members that a serialiser may read', () =>
  checkCases('java', {
    'private fields and accessors stay, whatever the file imports': {
      text: `
        public class User {
          private String firstName = "a";
          private int schemaVersion = 2;
          private transient int cachedLength;
          private static int made;
          private void setId(long id) {}
          private int helper() { return made + cachedLength; }
          public String show() { return firstName + helper(); }
        }`,
      keeps: 'firstName schemaVersion setId',
      changes: 'cachedLength made helper',
    },
    "a program that needs only the JDK changes them, but for a public class's": {
      text: `
        public class Main {
          private int exposed;
          static class Reader { private int position; int next() { return position++; } }
          public static void main(String[] args) { System.out.println(new Reader().next() + new Main().exposed); }
        }`,
      keeps: 'exposed',
      changes: 'position',
    },
    'a whole program keeps them if it uses a class that is not in view': {
      text: `
        class Main {
          static class Row { int amount; static int made; }
          public static void main(String[] args) { Json.write(new Row(), Row.made); }
        }`,
      wholeProgram: true,
      keeps: 'amount',
      changes: 'made',
    },
    'an exception is serializable by inheritance': {
      text: `
        import java.io.*;
        class Main {
          static class Failure extends Exception { private int errorCode; }
          static class Plain { int weight; }
          public static void main(String[] args) throws IOException {
            new ObjectOutputStream(System.out).writeObject(new Failure());
            System.out.println(new Plain().weight);
          }
        }`,
      wholeProgram: true,
      keeps: 'errorCode',
      changes: 'weight',
    },
    'Lombok reads the fields of an annotated enum, and quotes a parameter that is null': {
      text: `
        import lombok.*;
        @Getter enum Size {
          SMALL;
          private static int total;
          void grow(@NonNull String unit, int steps) {}
        }`,
      keeps: 'total unit',
      changes: 'steps',
    },
  }));

describe('names in Java that stay', () =>
  checkCases('java', {
    'in an annotation of the same package': {
      text: `
        class Main {
          private static String[] wordCases() { return null; }
          private static String[] spareCases() { return null; }
          @Source("wordCases") void check(String word) {}
        }`,
      keeps: 'wordCases',
      changes: 'spareCases',
    },
    'in Javadoc links, but not in its prose': {
      text: `
        /** Uses {@link #addUp(int)} and {@link Helper}, with no spare.
         * @see Main#retries */
        class Main {
          private static int retries, spare;
          private static int addUp(int n) { return n; }
          private static class Helper {}
        }`,
      keeps: 'retries addUp Helper',
      changes: 'spare',
    },
    'a method that a subclass implements an interface with': {
      text: `
        class Main {
          static class Parent { public void close() {} void spare() {} }
          static class Resource extends Parent implements AutoCloseable {}
          public static void main(String[] args) { try (Resource held = new Resource()) {} }
        }`,
      wholeProgram: true,
      keeps: 'close',
      changes: 'spare',
    },
    'a private method that overloads an inherited one': {
      text: `
        class Row extends java.util.ArrayList<Integer> {
          private void add(int value, long times) { add(value); }
          private void remove(String label) {}
          void fill() { add(1, 2L); remove("all"); }
        }`,
      keeps: 'add',
      changes: 'remove',
    },
    'a member that the file imports from its own class': {
      text: `
        package shop;
        import static shop.Main.Limits.*;
        class Main {
          static class Limits { static int maxItems = 2; }
          public static void main(String[] args) { System.out.println(maxItems); }
        }`,
      wholeProgram: true,
      keeps: 'maxItems',
      changes: 'args',
    },
    'a class that is loaded by its name': {
      text: `
        class Main {
          static class Driver { static { System.out.println("loaded"); } }
          static int spare;
          public static void main(String[] args) throws Exception { Class.forName("Main$Dri" + "ver"); }
        }`,
      wholeProgram: true,
      keeps: 'Driver',
      changes: 'spare',
    },
    'what native code may call back': {
      text: `
        class Decoder {
          private static void onFrame(int width) {}
          native void decode();
        }`,
      keeps: 'onFrame',
      changes: 'width',
    },
    'the only call that throws what a catch names': {
      text: `
        class Main {
          static int read() throws java.io.IOException { return 1; }
          void run() { int spare = 1; try { int ignored = read(); } catch (java.io.IOException e) {} }
        }`,
      keeps: 'read',
      changes: 'spare',
    },
  }));

describe('names in Java that change at every use', () =>
  checkCases('java', {
    'the members of an anonymous class': {
      text: `
        class Main {
          public static void main(String[] args) {
            var totals = new Object() { int hitCount = 2; };
            System.out.println(totals.hitCount);
          }
        }`,
      changes: 'hitCount',
    },
  }));

describe('reflection from other files', () => {
  const text = `package shop;
    public class Cart {
      private static int discount() { return 1; }
      private static int rounding() { return 2; }
      public int total() { return discount() + rounding(); }
    }`;

  function restyledBeside(otherPath: string, other: string): string {
    const root = mkdtempSync(join(tmpdir(), 'ropgen-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const path = join(root, 'src/main/java/shop/Cart.java');
    for (const [file, content] of [
      [path, text],
      [join(root, otherPath), other],
    ]) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
    const source = { text, path, language: 'java' } as const;
    return renamedAndPruned({ ...source, ...surroundings()(source) });
  }

  it("keeps the member that the package's tests name", () => {
    const test = 'class CartTest { void run() { ReflectionTestUtils.invokeMethod(new Cart(), "discount"); } }';
    const result = restyledBeside('src/test/java/shop/CartTest.java', test);
    expect(result).toContain('int discount()');
    expect(result).not.toContain('rounding');
  });

  it('keeps every method if a file of the package lists them', () => {
    const runner = 'class Runner { void run(Object test) { test.getClass().getDeclaredMethods(); } }';
    expect(restyledBeside('src/main/java/shop/Runner.java', runner)).toBe(text);
  });

  it('takes no notice of a string in a file that has nothing to do with the class', () => {
    const labels = 'class Labels { String sale = "discount"; }';
    expect(restyledBeside('src/main/java/shop/Labels.java', labels)).not.toContain('discount');
  });
});
