// Packs what `npm run build` has built. The argument is where to write the .vsix.
import { createVSIX } from '@vscode/vsce';

await createVSIX({
  packagePath: process.argv[2] ?? 'ropgen.vsix',
  useYarn: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
  skipLicense: true,
});
