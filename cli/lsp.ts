import type { Command } from 'commander';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server on standard input and output')
    .option('--stdio', 'the only transport; accepted because editors pass it')
    .option('--clientProcessId <pid>', 'exit when this process does')
    .action(async () => (await import('../language-server/server.ts')).startLanguageServer());
}
