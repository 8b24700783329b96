import { build, install, node } from './steps.ts';

install();
build();
node(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
