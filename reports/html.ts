/** One self-contained page. The editor shows the same page, with buttons and in its own colours. */
import escape from 'escape-html';
import type { Source } from '../core/source.ts';
import { KEYWORDS } from '../core/syntax/keywords.ts';
import { linesOf } from '../core/syntax/lines.ts';
import { scan } from '../core/syntax/tokens.ts';
import { NOT_PROOF } from '../core/verdicts.ts';
import type { Action, Bar, Block, Section } from './report.ts';
import { STYLE } from './style.ts';

export interface PageOptions {
  title?: string;
  /** For the editor: gives the page buttons, and lets the one script run that posts their clicks. */
  nonce?: string;
}

const SCRIPT = `const editor = acquireVsCodeApi();
addEventListener('click', ({ target: { dataset } }) => dataset.kind && editor.postMessage({ kind: dataset.kind, index: Number(dataset.index) }));`;

/** Each line is closed in itself, so a comment of several lines is coloured line by line. */
function highlighted({ text, language }: Source): string[] {
  const lines = [''];
  const add = (piece: string, kind?: string): void =>
    linesOf(piece).forEach((part) => {
      const shown = escape(part.replace(/[\r\n]+$/, ''));
      lines[lines.length - 1] += kind ? `<span class="${kind}">${shown}</span>` : shown;
      if (/[\r\n]$/.test(part)) lines.push('');
    });
  let copied = 0;
  scan(text, language, (kind, start, end) => {
    if (kind === 'punctuation' || (kind === 'word' && !KEYWORDS[language].has(text.slice(start, end)))) return;
    add(text.slice(copied, start));
    add(text.slice(start, (copied = end)), kind === 'word' ? 'keyword' : kind === 'comment' ? kind : 'literal');
  });
  add(text.slice(copied).trimEnd());
  return lines;
}

function buttonFor(action: Action | undefined, about: string, { nonce }: PageOptions): string {
  if (!action || !nonce) return '';
  const { title, kind, index } = action;
  return `<button data-kind="${kind}" data-index="${index}" aria-label="${escape(`${title}: ${about}`)}">${escape(title)}</button>`;
}

function rowFor({ label, share, figure, note = '', action }: Bar, options: PageOptions): string {
  const button = buttonFor(action, label, options);
  const remark = button && action?.kind === 'line' ? '' : escape(note);
  const meter = `<meter value="${Math.min(1, Math.max(0, share)).toFixed(3)}" aria-label="${escape(label)}"></meter>`;
  return `<li><span class="label">${escape(label)}</span>${meter}<span class="figure">${escape(figure)}</span><span class="note">${button} ${remark}</span></li>`;
}

function htmlOfBlock(block: Block, options: PageOptions): string {
  if (block.kind === 'text')
    return `<p${block.isWarning ? ' class="warning"' : ''}>${escape(block.text)} ${buttonFor(block.action, block.text, options)}</p>`;
  if (block.kind === 'bars')
    return `${block.title ? `<h3>${escape(block.title)}</h3>` : ''}<ul>${block.bars.map((bar) => rowFor(bar, options)).join('')}</ul>`;
  const isMarked = (at: number): boolean => block.marks.some(({ line, lastLine }) => line <= at + 1 && at < lastLine);
  const lines = highlighted(block.source).map((line, at) => `<li>${isMarked(at) ? `<mark>${line}</mark>` : line}</li>`);
  const summary = `<summary>${escape(block.source.path ?? 'Source')}</summary>`;
  return `<details${block.marks.length > 0 ? ' open' : ''}>${summary}<ol class="source" tabindex="0">${lines.join('')}</ol></details>`;
}

export function pageOf(sections: readonly Section[], options: PageOptions = {}): string {
  const { title, nonce = 'style', nonce: hasButtons } = options;
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'${hasButtons ? `; script-src 'nonce-${nonce}'` : ''}`;
  const body = sections.map(
    ({ heading, blocks }) =>
      `<section><h2>${escape(heading)}</h2>${blocks.map((block) => htmlOfBlock(block, options)).join('\n')}</section>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title ?? 'RoPGen')}</title>
<style nonce="${nonce}">${STYLE}</style>
<body><main>
${title ? `<h1>${escape(title)}</h1>` : ''}
${body.join('\n')}
<p class="caveat">${NOT_PROOF} A model knows only the authors that it was trained on.</p>
</main>${hasButtons ? `<script nonce="${nonce}">${SCRIPT}</script>` : ''}</body>
</html>
`;
}
