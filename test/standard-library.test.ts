import { expect, test } from 'vitest';
import {
  isPosixHeader,
  isStandardHeader,
  isStandardMacro,
  isStandardName,
  isStandardPackage,
} from '../core/semantics/standard-library.ts';

const rejected = (list, accepts) => list.split(' ').filter((name) => !accepts(name));

test('knows the headers of the library from those of a project', () => {
  expect(rejected('stdio.h cstdio vector unistd.h bits/stdc++.h ext/rope', isStandardHeader)).toEqual([]);
  expect(['util.h', 'gmp.h', 'boost/any.hpp'].filter(isStandardHeader)).toEqual([]);
  expect(['stdio.h', 'unistd.h'].filter(isPosixHeader)).toEqual(['unistd.h']);
});

test('knows the macros of the headers and of the compiler', () => {
  expect(rejected('errno stdin I unix linux assert EOF INT_MAX M_PI __LINE__ _WIN32', isStandardMacro)).toEqual([]);
  expect(['MOD', 'printf', 'sqrt', 'n'].filter(isStandardMacro)).toEqual([]);
});

test('knows each language’s names, members and protocols included', () => {
  expect(rejected('y1 index _exit _start _end etext tm_sec', (name) => isStandardName(name, 'c'))).toEqual([]);
  expect(
    rejected('y1 push_back first value_type hash_map order_of_key', (name) => isStandardName(name, 'cpp')),
  ).toEqual([]);
  expect(
    rejected('Scanner Entry compareTo removeEldestEntry readObject', (name) => isStandardName(name, 'java')),
  ).toEqual([]);
  expect(isStandardName('push_back', 'c')).toBe(false);
  for (const language of ['c', 'cpp', 'java']) expect(isStandardName('caseNumber', language)).toBe(false);
});

test('says which Java packages it covers', () => {
  const packages = ['java.util', 'java.util.stream', 'org.junit', 'constructor'];
  expect(packages.filter(isStandardPackage)).toEqual(['java.util', 'java.util.stream']);
});
