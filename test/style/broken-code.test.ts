import { expect, it } from 'vitest';
import { attributeFor } from '../../core/attributes/index.ts';
import { rewriteAll } from '../../core/style/restyle.ts';

it.each(['private int ;', 'private int = 1;'])('the nameless Java field `%s` is left alone', (field) => {
  const text = `class A { ${field} }\n`;
  const leftovers = attributeFor('leftovers');
  const source = { text, language: 'java', wholeProgram: true };
  expect(rewriteAll(source, leftovers, leftovers.removal).text).toBe(text);
});
