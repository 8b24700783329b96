import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf, lastNameOf, receiverOf } from '../syntax/shapes.ts';
import { isLibraryType } from './inheritance.ts';
import { typeOf } from './type-of.ts';
import {
  areSameType,
  elementOf,
  isLibrary,
  isNumber,
  library,
  number,
  promoted,
  unboxed,
  UNKNOWN,
  valueType,
  commonNumber,
  type Type,
} from './types.ts';

const SEQUENCES =
  words(`vector deque list array set multiset unordered_set unordered_multiset queue stack priority_queue
  List ArrayList LinkedList Set HashSet TreeSet LinkedHashSet Queue Deque ArrayDeque PriorityQueue Stack Collection`);
const MAPS = words('map multimap unordered_map Map HashMap TreeMap LinkedHashMap');

function table(rows: [Type, string][]): Map<string, Type> {
  return new Map(rows.flatMap(([type, names]) => [...words(names)].map((name) => [name, type] as const)));
}

const C_VALUES = table([
  [library('ostream'), 'cout cerr clog'],
  [library('istream'), 'cin'],
  [{ kind: 'pointer', to: library('FILE') }, 'stdin stdout stderr'],
  [number('int'), 'INT_MAX INT_MIN EOF RAND_MAX EXIT_SUCCESS EXIT_FAILURE errno'],
  [number('long long'), 'LLONG_MAX LLONG_MIN'],
  [number('double'), 'M_PI M_E DBL_MAX DBL_MIN DBL_EPSILON'],
]);

const C_FUNCTIONS = table([
  [
    number('int'),
    `printf fprintf sprintf snprintf scanf fscanf sscanf puts putchar getchar getc fgetc strcmp strncmp memcmp
    atoi stoi rand __builtin_popcount __builtin_popcountll __builtin_clz __builtin_ctz __builtin_clzll __builtin_ctzll`,
  ],
  [number('size_t'), 'strlen'],
  [number('long long'), 'atoll stoll llabs'],
  [number('double'), 'atof stod'],
  [library('string'), 'to_string string'],
  [{ kind: 'pointer', to: { kind: 'void' } }, 'malloc calloc realloc'],
]);

export const MATH_FUNCTIONS =
  words(`sqrt cbrt pow exp log log2 log10 sin cos tan asin acos atan atan2 hypot floor ceil fabs
  fmod round`);

/** By the name alone: every class of the JDK that has such a method agrees on what it returns. */
const JAVA_METHODS = table([
  [number('int'), 'size length indexOf lastIndexOf compareTo nextInt parseInt intValue bitCount hashCode'],
  [number('long'), 'nextLong parseLong longValue currentTimeMillis nanoTime'],
  [number('double'), 'nextDouble parseDouble doubleValue'],
  [number('char'), 'charAt'],
  [number('bool'), 'isEmpty equals contains containsKey startsWith endsWith hasNext hasMoreTokens'],
  [library('String'), 'toString substring trim readLine nextLine'],
  [{ kind: 'array', of: number('char') }, 'toCharArray'],
]);

/** Another library's `geo::min` or `io::read` has only its name in common with the standard one. */
export function hasForeignQualifier({ tree, first }: Node): boolean {
  if (tree.language !== 'cpp' || tree.lexemes[first - 1]?.text !== '::') return false;
  const qualifier = tree.lexemes[first - 2]?.text ?? '';
  return /^[\w>]/.test(qualifier) && !/^(std|__gnu_\w+|return|else)$/.test(qualifier);
}

/** What a range-for over it yields. */
export function elementOfRange(range: Type): Type {
  if (range.kind !== 'library') return elementOf(range) ?? UNKNOWN;
  if (range.name === 'string') return number('char');
  if (MAPS.has(range.name)) return library('pair', ...range.arguments.slice(0, 2));
  const element = (SEQUENCES.has(range.name) && range.arguments[0]) || UNKNOWN;
  // A vector of bool hands out proxies.
  return range.name === 'vector' && isNumber(element, 'bool') ? UNKNOWN : element;
}

/** What `[]` gives on a container, and `*` on an iterator. */
export function elementOfLibrary(type: Type): Type {
  if (type.kind !== 'library') return UNKNOWN;
  if (type.name === 'iterator') return elementOfRange(type.arguments[0] ?? UNKNOWN);
  return MAPS.has(type.name) ? (type.arguments[1] ?? UNKNOWN) : elementOfRange(type);
}

export function isMap(type: Type): boolean {
  return type.kind === 'library' && MAPS.has(type.name);
}

/** A name that the file does not declare: a standard object or, in Java, a class. */
export function typeOfLibraryName(node: Node, name: string): Type {
  if (node.tree.language === 'java') return isLibraryType(node) ? library(name) : UNKNOWN;
  return C_VALUES.get(name) ?? UNKNOWN;
}

function objectOf(access: Node | undefined, object: Node | undefined): Type {
  const type = typeOf(object);
  if (access?.operator !== '->') return type;
  return elementOf(type) ?? (isLibrary(type, 'iterator') ? elementOfLibrary(type) : UNKNOWN);
}

export function typeOfLibraryField(access: Node, name: string): Type {
  const object = objectOf(access, access.child('argument'));
  if (object.kind === 'array' && name === 'length') return number('int');
  if (object.kind !== 'library') return UNKNOWN;
  if (object.name === 'pair') return object.arguments[['first', 'second'].indexOf(name)] ?? UNKNOWN;
  if (object.name === 'System' && (name === 'out' || name === 'err')) return library('PrintStream');
  if (object.name === 'Math') return number('double');
  return /^M(AX|IN)_VALUE$/.test(name) && isNumber(unboxed(object)) ? unboxed(object) : UNKNOWN;
}

/** A call whose function or method the file does not declare. */
export function typeOfLibraryCall(call: Node, name: string): Type {
  const { language } = call.tree;
  const receiver = receiverOf(call);
  const values = argumentsOf(call).map((argument) => valueType(typeOf(argument), language));
  if (!receiver) return language === 'java' ? UNKNOWN : freeCallType(call, name, values);
  const object = objectOf(call.child('function'), receiver);
  if (object.kind !== 'library') return UNKNOWN;
  return language === 'java' ? javaMethodType(object, name, values) : cppMethodType(object, name);
}

function freeCallType(call: Node, name: string, values: Type[]): Type {
  if (call.child('function')?.find('template_function').length) return UNKNOWN;
  if (hasForeignQualifier(lastNameOf(call) ?? call)) return UNKNOWN;
  const isC = call.tree.language === 'c';
  const [first = UNKNOWN, second = UNKNOWN] = values;
  if (MATH_FUNCTIONS.has(name)) {
    const isPlain = isC || values.every((value) => isNumber(value) && !isNumber(value, 'float', 'long double'));
    return isPlain ? number('double') : UNKNOWN;
  }
  if (name === 'abs') return isC || isNumber(promoted(first), 'int') ? number('int') : UNKNOWN;
  if (!isC && (name === 'min' || name === 'max')) return areSameType(first, second) ? first : UNKNOWN;
  return C_FUNCTIONS.get(name) ?? UNKNOWN;
}

function cppMethodType(object: Type & { kind: 'library' }, name: string): Type {
  const isString = object.name === 'string';
  if (!isString && !SEQUENCES.has(object.name) && !MAPS.has(object.name)) return UNKNOWN;
  if (name === 'size' || name === 'length' || name === 'count' || (isString && name.includes('find')))
    return number('size_t');
  if (name === 'empty') return number('bool');
  if (name === 'substr') return library('string');
  if (name === 'c_str') return { kind: 'pointer', to: { ...number('char'), isConst: true } };
  if (/^(c?r?(begin|end)|find|(lower|upper)_bound)$/.test(name)) return library('iterator', object);
  return /^(front|back|top|at)$/.test(name) ? elementOfLibrary(object) : UNKNOWN;
}

function javaMethodType(object: Type & { kind: 'library' }, name: string, values: Type[]): Type {
  if (object.name === 'Math' && /^(min|max|abs)$/.test(name))
    return commonNumber(values[0] ?? UNKNOWN, values.at(-1) ?? UNKNOWN);
  if (object.name === 'Math') return MATH_FUNCTIONS.has(name) && name !== 'round' ? number('double') : UNKNOWN;
  if (/^(get|poll|peek|pop|first|last|(get|poll|peek|remove)(First|Last))$/.test(name)) return elementOfLibrary(object);
  if (object.name === 'Scanner' && name === 'next') return library('String');
  if (name === 'length' && !/^String/.test(object.name)) return UNKNOWN;
  if (name === 'size' && /^Files$|Channel$|Attributes$/.test(object.name)) return number('long');
  return JAVA_METHODS.get(name) ?? UNKNOWN;
}
