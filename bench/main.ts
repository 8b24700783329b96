import { Argument, Command } from 'commander';
import { messageOf } from '../core/errors.ts';
import './unbundled-tensors.ts';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<boolean> }>> = {
  accuracy: () => import('./accuracy.ts'),
  training: () => import('./training.ts'),
  strangers: async () => ({ run: (await import('./verdicts.ts')).onStrangers }),
  unseen: async () => ({ run: (await import('./verdicts.ts')).onUnseenProjects }),
  classes: async () => ({ run: (await import('./verdicts.ts')).onSmallClasses }),
  course: () => import('./course.ts'),
  scale: () => import('./scale.ts'),
  history: () => import('./history.ts'),
  gpu: () => import('./gpu.ts'),
  faults: () => import('./faults.ts'),
  sweep: () => import('./sweep.ts'),
  prediction: () => import('./prediction.ts'),
  speed: () => import('./speed.ts'),
  editor: () => import('./editor.ts'),
  coverage: () => import('./coverage.ts'),
  strength: () => import('./strength.ts'),
  attacks: async () => ({ run: (await import('./attacks.ts')).onStylonet }),
  ablations: async () => ({ run: (await import('./attacks.ts')).onAblations }),
  networks: async () => ({ run: (await import('./attacks.ts')).onPapersNetworks }),
  behaviour: () => import('./behaviour.ts'),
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
