import type { Block, Section } from './report.ts';

function linesOfBlock(block: Block): string[] {
  if (block.kind === 'source') return [];
  if (block.kind === 'text') return [block.text];
  const rows = block.bars.map(
    ({ label, figure, note }) => `${figure.padStart(4)}  ${label}${note ? ` (${note})` : ''}`,
  );
  return block.title ? [`${block.title}:`, ...rows] : rows;
}

export function textOf({ heading, blocks }: Section): string[] {
  return [heading, ...blocks.flatMap(linesOfBlock).map((line) => `  ${line}`)];
}
