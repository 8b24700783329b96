import { Argument, Command } from 'commander';
import { messageOf } from '../core/errors';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<boolean> }>> = {
  accuracy: () => import('./accuracy'),
  verdicts: () => import('./verdicts'),
  speed: () => import('./speed'),
  editor: () => import('./editor'),
  coverage: () => import('./coverage'),
  strength: () => import('./strength'),
  attacks: () => import('./attacks'),
  behaviour: () => import('./behaviour'),
};

async function runAll(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
    console.log(`\n## ${name}\n`);
    const isMet = await (await BENCHMARKS[name]()).run();
    console.log(`${name}: ${isMet ? 'every target is met' : 'a target is MISSED'}`);
    if (!isMet) process.exitCode = 1;
  }
}

new Command('npm run bench --')
  .addArgument(new Argument('[benchmark...]', 'all of them, if none is named').choices(Object.keys(BENCHMARKS)))
  .action(runAll)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
