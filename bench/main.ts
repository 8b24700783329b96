import { Argument, Command } from 'commander';
import { messageOf } from '../core/errors';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<boolean> }>> = {
  accuracy: () => import('./accuracy'),
  training: () => import('./training'),
  strangers: async () => ({ run: (await import('./verdicts')).onStrangers }),
  unseen: async () => ({ run: (await import('./verdicts')).onUnseenProjects }),
  classes: async () => ({ run: (await import('./verdicts')).onSmallClasses }),
  course: () => import('./course'),
  scale: () => import('./scale'),
  history: () => import('./history'),
  gpu: () => import('./gpu'),
  faults: () => import('./faults'),
  sweep: () => import('./sweep'),
  prediction: () => import('./prediction'),
  speed: () => import('./speed'),
  editor: () => import('./editor'),
  coverage: () => import('./coverage'),
  strength: () => import('./strength'),
  attacks: async () => ({ run: (await import('./attacks')).onStylonet }),
  ablations: async () => ({ run: (await import('./attacks')).onAblations }),
  networks: async () => ({ run: (await import('./attacks')).onPapersNetworks }),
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
