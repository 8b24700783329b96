import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SAMPLE, workspace } from './command.ts';

const guides = readFileSync(join(import.meta.dirname, '../../docs/guides.md'), 'utf8')
  .split(/^## /m)
  .slice(1);

it.each(guides.map((guide) => [guide.split('\n')[0], guide.match(/(?<=^ropgen ).*/gm)]))(
  'the guide "%s" runs',
  (_, commands) => {
    const { folder, ropgen } = workspace();
    cpSync(SAMPLE, folder, { recursive: true });
    for (const command of commands) {
      const { status, err } = ropgen(...command.split(' '));
      expect(/^(lint|hide)/.test(command) ? [0, 1] : [0], `${command}\n${err}`).toContain(status);
    }
  },
);
