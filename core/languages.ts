import { showsCpp } from './syntax/c-or-cpp.ts';

export const LANGUAGES = ['c', 'cpp', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

export const C_AND_CPP: readonly Language[] = ['c', 'cpp'];

/** Larger files are refused at once, by every interface. */
export const MAX_SOURCE_BYTES = 2 * 1024 * 1024;

const HEADER_EXTENSIONS = ['h', 'hh', 'hpp', 'hxx', 'h++', 'inl', 'tpp'];
export const SOURCE_EXTENSIONS = ['c', 'cc', 'cpp', 'cxx', 'c++', 'java', ...HEADER_EXTENSIONS];

function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? '';
}

export function isHeaderPath(path: string): boolean {
  return HEADER_EXTENSIONS.includes(extensionOf(path));
}

/** C and C++ share `.h`. `.C` is C++ to GCC, and C where letter case does not count. For those the text decides. */
export function languageOf(path: string, text = ''): Language | undefined {
  const extension = extensionOf(path);
  if (extension === 'h' || path.endsWith('.C')) return showsCpp(text) ? 'cpp' : 'c';
  if (extension === 'c' || extension === 'java') return extension;
  return SOURCE_EXTENSIONS.includes(extension) ? 'cpp' : undefined;
}
