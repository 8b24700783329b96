import { Presets, SingleBar } from 'cli-progress';

/** The bar starts only once the work has, so that an error about the input is the only line. */
export function withProgress<T>(
  work: (onProgress: (fraction: number, message: string) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar(
    { format: '{bar} {percentage}% {message}', noTTYOutput: true, linewrap: true },
    Presets.shades_classic,
  );
  return work((fraction, message) =>
    bar.isActive ? bar.update(fraction, { message }) : bar.start(1, fraction, { message }),
  ).finally(() => bar.stop());
}
