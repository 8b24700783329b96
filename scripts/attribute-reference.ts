import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ATTRIBUTES } from '../core/attributes/index.ts';
import type { Attribute } from '../core/attributes/attribute.ts';
import { exampleFiles, loadExamples } from '../test/attributes/catalogue.ts';
import { dedent, type Example, type Examples } from '../test/attributes/example.ts';

export const REFERENCE_PATH = fileURLToPath(new URL('../docs/attributes.md', import.meta.url));

const LANGUAGE_NAMES = { c: 'C', cpp: 'C++', java: 'Java' };

const INTRODUCTION = `# Style attributes

<!-- Generated from test/attributes/examples by \`node scripts/attribute-reference.ts\`. -->

Attributes 1 to 23 are those of the RoPGen paper; 24 to ${ATTRIBUTES.length} are ours. A closed attribute has fixed values, and
\`ropgen rewrite --attribute ID --to VALUE\` rewrites it. An open one takes its values from other code, with
\`ropgen imitate --only ID --like PATH\`. What cannot be proved safe is refused, with the reason. The tests check every
example on this page.`;

function tableRow({ id, name, languages, values }: Attribute): string {
  const listed = values.map((value) => `\`${value}\``).join(', ') || 'open';
  return `| ${id} | [${name}](#${id}-${name}) | ${languages.map((each) => LANGUAGE_NAMES[each]).join(', ')} | ${listed} |`;
}

function illustration({ title, language, before, to, like, after, refused, wholeProgram, unsafe }: Example): string[] {
  const code = (text: string): string => `\`\`\`${language}\n${dedent(text).trimEnd()}\n\`\`\``;
  const flags = [to && `--to ${to}`, wholeProgram && '--whole-program', unsafe && '--unsafe'].filter(Boolean).join(' ');
  const parts = [`Example${flags && ` (\`${flags}\`)`}: ${title}.`, code(before)];
  if (like !== undefined) parts.push('in the style of', code(like));
  if (after !== undefined) parts.push('becomes', code(after));
  if (refused) parts.push(`Refused: ${[refused].flat().join('; ')}.`);
  return parts;
}

function entry({ id, name }: Attribute, { summary, examples, shown = 1 }: Examples): string[] {
  return [`## ${id} ${name}`, dedent(summary).trim(), ...examples.slice(0, shown).flatMap(illustration)];
}

export async function attributeReference(): Promise<string> {
  const table = ['| # | Name | Languages | Values |', '|---|---|---|---|', ...ATTRIBUTES.map(tableRow)].join('\n');
  const parts = [INTRODUCTION, table];
  for (const attribute of ATTRIBUTES) {
    const file = exampleFiles().find((name) => Number.parseInt(name) === attribute.id);
    if (!file) throw new Error(`Attribute ${attribute.id} has no examples`);
    parts.push(...entry(attribute, await loadExamples(file)));
  }
  return `${parts.join('\n\n')}\n`;
}

if (import.meta.main) {
  void attributeReference().then((text) => writeFileSync(REFERENCE_PATH, text));
}
