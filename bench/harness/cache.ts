import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeWhole } from '../../files/atomic.ts';

export const CACHE = fileURLToPath(new URL('../../.cache', import.meta.url));

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

const underWay = new Map<string, Promise<unknown>>();

/** Computes a JSON value once for each `key`, across processes and runs. */
export async function cached<T>(key: unknown, compute: () => Promise<T>): Promise<T> {
  const name = digest(key);
  const path = join(CACHE, 'runs', name.slice(0, 2), `${name}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as T;
  const store = async (): Promise<T> => {
    const value = await compute();
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, JSON.stringify(value));
    return value;
  };
  if (!underWay.has(name))
    underWay.set(
      name,
      store().finally(() => underWay.delete(name)),
    );
  return underWay.get(name) as Promise<T>;
}
