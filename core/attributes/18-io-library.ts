import type { Program } from '../semantics/program.ts';
import { callOf, libraryCallee } from '../semantics/standard/usage.ts';
import type { Node } from '../syntax/node.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import { chainsOf } from './streams/chains.ts';
import { toCin, toScanf } from './streams/input.ts';
import { toCout, toPrintf } from './streams/output.ts';

function sites(program: Program): Site[] {
  const site = (node: Node, value: string, role: string, rewrite: () => Rewrite): Site => ({
    start: node.start,
    end: node.end,
    value,
    role,
    rewrite,
  });
  const chains = chainsOf(program).filter(({ whole }) => whole.isWritten);
  const calls = ['printf', 'puts', 'putchar', 'scanf']
    .flatMap((name) => program.tree.named(name))
    .flatMap((name) => (name.startsOutsideMacros && callOf(name)) || [])
    .filter((call) => call.isWritten && libraryCallee(call));
  return [
    ...chains.map((chain) =>
      chain.stream === 'cin'
        ? site(chain.whole, 'iostream', 'input', () => toScanf(chain))
        : site(chain.whole, 'iostream', 'output', () => toPrintf(chain)),
    ),
    ...calls.map((call) =>
      libraryCallee(call) === 'scanf'
        ? site(call, 'stdio', 'input', () => toCin(call))
        : site(call, 'stdio', 'output', () => toCout(call)),
    ),
  ].sort((a, b) => a.start - b.start);
}

export const ioLibrary: Attribute = {
  id: 18,
  name: 'io-library',
  languages: ['cpp'],
  values: ['iostream', 'stdio'],
  sites,
};
