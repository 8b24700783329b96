import type { Language } from '../languages.ts';
import { need } from '../refusal.ts';
import { isExported } from './linkage.ts';
import { needUnobservedInC } from './observable/c.ts';
import { needUnobservedInJava } from './observable/java.ts';
import { programOf, type Program } from './program.ts';
import { isLocal, type NamedSymbol } from './symbols.ts';

const CHECKS: Record<Language, (symbol: NamedSymbol, program: Program) => void> = {
  c: needUnobservedInC,
  cpp: needUnobservedInC,
  java: needUnobservedInJava,
};

/** Refuses if anything but the compiler's own look-up, in this file, depends on how a symbol is spelled. */
export function needUnobservedName(symbol: NamedSymbol): void {
  const program = programOf(symbol.scope.node);
  need(isLocal(symbol) || symbol.name !== 'main', 'the program starts there');
  need(!isExported(symbol), 'another file could use the name');
  CHECKS[program.language](symbol, program);
}
