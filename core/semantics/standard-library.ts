import type { Language } from '../languages.ts';
import { textMemo } from '../memo.ts';
import { words } from '../syntax/keywords.ts';
import cNames from './standard/c-names.json' with { type: 'json' };
import { headersWith } from './standard/declarations.ts';
import { C_HEADERS, CPP_HEADERS, GNU_HEADERS, POSIX_HEADERS } from './standard/headers.ts';
import javaNames from './standard/java-names.json' with { type: 'json' };
import { lazy } from './standard/lazy.ts';

/** What compilers define on other systems, and what users define to steer the library. */
const OTHER_MACROS = words('i386 sun sparc mips vax WIN32 WIN64 WINNT NDEBUG static_assert');
export const LINKER_NAMES = words('_start _init _fini _end _etext _edata end etext edata data_start');
/** Dropped from the newest standards, from GCC's containers, or looked up by the language alone. */
const OTHER_CPP_NAMES = `order_of_key find_by_order node_begin node_end get_l_child get_r_child get_metadata metadata_type
  node_iterator node_const_iterator point_iterator point_const_iterator join split modify prefix_range mutable_begin mutable_end
  get_return_object initial_suspend final_suspend return_void return_value yield_value unhandled_exception await_transform
  get_return_object_on_allocation_failure`;
/** What C++23 and C++26 add to `std`, where the compiler that made the tables does not have it yet. */
const NEWER_STD_NAMES =
  words(`format format_to formatter vformat print println generator flat_map flat_set flat_multimap
  flat_multiset mdspan extents stacktrace hive inplace_vector function_ref indirect polymorphic simd linalg breakpoint`);
/** Java's serialization finds these by reflection. */
export const SERIAL_HOOKS = words(
  'serialVersionUID serialPersistentFields readObject readObjectNoData writeObject readResolve writeReplace',
);
const OTHER_JAVA_NAMES = `main premain agentmain length ${[...SERIAL_HOOKS].join(' ')}`;
const OTHER_C_NAMES = `main gets ${[...LINKER_NAMES].join(' ')}`;

const gnuNames = lazy(() => words(cNames.gnu));
const names: Record<Language, () => ReadonlySet<string>> = {
  c: lazy(() => words(`${cNames.c} ${OTHER_C_NAMES}`)),
  cpp: lazy(() => words(`${cNames.c} ${cNames.cpp} ${cNames.gnu} ${OTHER_C_NAMES} ${OTHER_CPP_NAMES}`)),
  java: lazy(() => words(`${Object.values(javaNames.classes).join(' ')} ${javaNames.members} ${OTHER_JAVA_NAMES}`)),
};

/** A header of ISO C or C++, named as between the angle brackets. */
export function isIsoHeader(name: string): boolean {
  return C_HEADERS.has(name) || CPP_HEADERS.has(name);
}

export function isPosixHeader(name: string): boolean {
  return POSIX_HEADERS.has(name);
}

/** A header whose names the tables hold: ISO, POSIX or GCC's own. */
export function isStandardHeader(name: string): boolean {
  return isIsoHeader(name) || isPosixHeader(name) || GNU_HEADERS.has(name);
}

/** `__x` and `_X` belong to the implementation. */
export function isReserved(name: string): boolean {
  return /^_[_A-Z]/.test(name);
}

/** The tables leave out reserved names. These are the macros among them that programs test, and that headers define. */
export function isLibraryFeatureMacro(name: string): boolean {
  return /^(__cpp_lib_|_POSIX2?_(?!C?_?SOURCE)|_XOPEN_(?!SOURCE)|_SC_|__GLIBC|_GLIBCXX_(?!DEBUG|ASSERT)|_LIBCPP_|__WORDSIZE|__(BYTE_ORDER|BIG_ENDIAN|LITTLE_ENDIAN)$|__STDC_VERSION_\w+_H__|__\w+_defined$)/.test(
    name,
  );
}

/** Whether the compiler or a standard header may define this macro. Every reserved name (`__x`, `_X`) may be one. */
export function isStandardMacro(name: string): boolean {
  return isReserved(name) || OTHER_MACROS.has(name) || headersWith(name, 'macro') !== 0n;
}

/** Whether the library declares this name or looks it up, in any scope: macros and members count. */
export function isStandardName(name: string, language: Language): boolean {
  return names[language]().has(name) || (language !== 'java' && isStandardMacro(name));
}

/** Whether a standard header declares this name in the global namespace. */
export function isGlobalName(name: string): boolean {
  return headersWith(name, 'global') !== 0n;
}

/** Whether a standard header declares this name directly in `std`. */
export function isStdName(name: string): boolean {
  return headersWith(name, 'std') !== 0n;
}

export function isNewerStdName(name: string): boolean {
  return NEWER_STD_NAMES.has(name);
}

/** Whether this is a name of `__gnu_cxx` or `__gnu_pbds`. */
export function isGnuName(name: string): boolean {
  return gnuNames().has(name);
}

/** Whether the tables hold the classes and members of this Java package. */
export function isStandardPackage(name: string): boolean {
  return Object.hasOwn(javaNames.classes, name);
}

/** The public classes of a package for which `isStandardPackage` holds. */
export const classesOf = textMemo((name) => words((javaNames.classes as Record<string, string>)[name]));
