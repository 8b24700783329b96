import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, SAMPLE, workspace } from '../cli/command.ts';
import { describeWith, hasCommand } from '../needs.ts';

const [, SET_UP] = /```lua\n([^]*?)```/.exec(readFileSync(join(import.meta.dirname, '../../docs/editor.md'), 'utf8'));

const SESSION = `
local told
vim.lsp.handlers['window/showMessage'] = function(_, params) told = params.message end
vim.cmd('edit a.cpp')
assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end))
local hints = vim.diagnostic.get(0)
local hint = vim.tbl_filter(function(one) return one.code == 'increment' end, hints)[1]
vim.api.nvim_win_set_cursor(0, { hint.lnum + 1, hint.col })
vim.ui.select = function(items, _, choose) choose(items[1]) end
vim.lsp.buf.code_action()
assert(vim.wait(60000, function() return vim.bo.modified end))
vim.cmd('write')
vim.cmd('RopgenPredict')
assert(vim.wait(60000, function() return told end))
io.stdout:write(told)
vim.cmd('quit')`;

describeWith('nvim', hasCommand('nvim') && process.platform !== 'win32', 'Neovim, set up as the manual says', () => {
  it('gets hints, a quick fix and a prediction', () => {
    const text = readFileSync(join(SAMPLE, 'try-it/mixed-habits.cpp'), 'utf8');
    const command = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
    const { folder, path, ropgen } = workspace({
      'init.lua': SET_UP,
      'session.lua': SESSION,
      'a.cpp': text,
      'bin/ropgen': command,
    });
    execFileSync('chmod', ['+x', path('bin/ropgen')]);
    ropgen('train', join(SAMPLE, 'authors'), '--out', 'team.ropgen', '--harden', 'none');
    const env = {
      ...process.env,
      PATH: path('bin') + delimiter + process.env.PATH,
      XDG_CACHE_HOME: folder,
      XDG_STATE_HOME: folder,
    };
    const args = ['--headless', '-n', '-i', 'NONE', '-u', 'init.lua', '-c', 'luafile session.lua', '-c', 'cquit'];
    expect(execFileSync('nvim', args, { cwd: folder, env, encoding: 'utf8', timeout: 150_000 })).toContain(
      'macro-sprinter',
    );
    expect(readFileSync(path('a.cpp'), 'utf8')).toBe(text.replace('++ans', 'ans++'));
  });
});
