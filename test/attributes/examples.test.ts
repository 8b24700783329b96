import { describe, expect, it } from 'vitest';
import { faultOf } from '../../bench/harness/compare.ts';
import { FILE_NAMES } from '../../bench/harness/outcome.ts';
import { ATTRIBUTES } from '../../core/attributes/index.ts';
import { analyse } from '../../core/semantics/program.ts';
import { styleOf } from '../../core/style/measure.ts';
import { restyle, rewriteAll } from '../../core/style/restyle.ts';
import { describeWith, hasCompilers } from '../needs.ts';
import { exampleFiles, loadExamples } from './catalogue.ts';
import { dedent } from './example.ts';

const canCompile = hasCompilers();
const withCrlf = (text) => text.replace(/\r?\n/g, '\r\n');

function headersOf({ headers = {} }) {
  return Object.fromEntries(Object.entries(headers).map(([name, text]) => [name, dedent(text)]));
}

function rewrite(id, example, text) {
  const attribute = ATTRIBUTES.find((each) => each.id === id);
  const { language, wholeProgram, unsafe, to, like, path = FILE_NAMES[language] } = example;
  const files = headersOf(example);
  const headers = (name) => (Object.hasOwn(files, name) ? { path: name, text: files[name] } : undefined);
  const source = { text, language, path, wholeProgram, unsafe, headers };
  if (to !== undefined) return rewriteAll(source, attribute, to);
  const target = example.target ?? styleOf(analyse({ text: dedent(like), language, headers }))[id] ?? [];
  return restyle(source, attribute, target);
}

function checkText(id, example) {
  expect(example.after ?? example.refused, 'an example needs `after` or `refused`').toBeDefined();
  const [before, after] = [example.before, example.after ?? example.before].map(dedent);
  const result = rewrite(id, example, before);
  const reasons = result.refused.map(({ reason }) => reason).join('\n');
  expect(result.text, reasons && `refused: ${reasons}`).toBe(after);
  for (const reason of [example.refused ?? []].flat()) expect(reasons).toContain(reason);
  if (example.note) expect(result.notes.join('\n')).toContain(example.note);
  expect(rewrite(id, example, withCrlf(before)).text, 'with CRLF line ends').toBe(withCrlf(after));
}

async function checkBehaviour(example) {
  const { language, path: name, unsafe, stdin = '' } = example;
  const [text, after] = [example.before, example.after].map(dedent);
  const original = { text, language, name, headers: headersOf(example), stdin: unsafe ? undefined : stdin };
  expect(await faultOf(original, after)).toBeUndefined();
}

for (const file of exampleFiles()) {
  const id = Number.parseInt(file);
  describe(`attribute ${file}`, async () => {
    // A file that does not load fails alone.
    const loaded = await loadExamples(file).catch((error) => void it('loads', () => Promise.reject(error)));
    if (!loaded) return;
    for (const example of loaded.examples) it(example.title, () => checkText(id, example));

    const changes = loaded.examples.filter(({ before, after = before, broken }) => after !== before && !broken);
    if (changes.length === 0) return;
    describeWith('gcc, g++ and javac', canCompile, 'behaves the same', () => {
      for (const example of changes) it.concurrent(example.title, () => checkBehaviour(example));
    });
  });
}
