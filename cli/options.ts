import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SEED } from '../core/random.ts';

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'the same seed repeats a run').argParser(wholeNumber(0)).default(DEFAULT_SEED);
}

/** For an option that may be repeated. */
export function collect(value: string, all: string[] = []): string[] {
  return [...all, value];
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object per line');
}
