import { build, install, node } from './steps.mjs';

install();
build();
node(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
