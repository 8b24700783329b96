import { readdirSync } from 'node:fs';
import type { Examples } from './example.ts';

const FOLDER = new URL('examples/', import.meta.url);

/** The names of the example files, `NN-name`, in order. */
export function exampleFiles(): string[] {
  return readdirSync(FOLDER)
    .flatMap((file) => /^(\d\d-.*)\.ts$/.exec(file)?.[1] ?? [])
    .sort();
}

export async function loadExamples(name: string): Promise<Examples> {
  return ((await import(`${FOLDER.href}${name}.ts`)) as { default: Examples }).default;
}
