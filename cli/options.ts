import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SEED } from '../core/random.ts';
import { isEncoding } from '../files/text.ts';

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'the same seed repeats a run').argParser(wholeNumber(0)).default(DEFAULT_SEED);
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'of the sources, and names in zips, that are not Unicode').argParser(
    (name) => {
      if (isEncoding(name)) return name;
      throw new InvalidArgumentError('It must name an encoding, such as shift_jis, gbk or windows-1252.');
    },
  );
}

/** For an option that may be repeated. */
export function collect(value: string, all: string[] = []): string[] {
  return [...all, value];
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object per line');
}
