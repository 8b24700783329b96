export const LANGUAGES = ['c', 'cpp', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

export const C_AND_CPP: readonly Language[] = ['c', 'cpp'];

/** Larger files are refused at once, by every interface. */
export const MAX_SOURCE_BYTES = 2 * 1024 * 1024;

const HEADER_EXTENSIONS = ['h', 'hh', 'hpp', 'hxx', 'h++', 'inl', 'tpp'];
export const SOURCE_EXTENSIONS = ['c', 'cc', 'cpp', 'cxx', 'c++', 'java', ...HEADER_EXTENSIONS];

const ONLY_IN_CPP = /^\s*(class\s+\w+\s*[:{;]|namespace\s*\w*\s*\{|template\s*<|using\s+\w|public:)|\w::\w/m;

function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? '';
}

export function isHeaderPath(path: string): boolean {
  return HEADER_EXTENSIONS.includes(extensionOf(path));
}

/** C and C++ share `.h`, so there the text decides. */
export function languageOf(path: string, text = ''): Language | undefined {
  const extension = extensionOf(path);
  if (extension === 'c' || extension === 'java') return extension;
  if (extension === 'h') return ONLY_IN_CPP.test(text) ? 'cpp' : 'c';
  return SOURCE_EXTENSIONS.includes(extension) ? 'cpp' : undefined;
}
