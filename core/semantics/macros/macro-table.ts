import type { Token } from '../../syntax/tokens.ts';
import { areExclusive, isWithin, type Branch } from './conditionals.ts';
import type { Directive } from './directives.ts';

export interface Macro {
  name: string;
  /** Absent from an object-like macro. The last of a variadic one's is `__VA_ARGS__`, or the name given to it. */
  parameters?: string[];
  isVariadic: boolean;
  body: Token[];
  directive: Directive;
  isFromHeader: boolean;
  branch: Branch | undefined;
}

/** What a name means at one place: one definition in every configuration, or any of several (or none). */
export type Meaning = { certain: Macro } | { candidates: Macro[] };

interface Event {
  /** Absent for an `#undef`. */
  macro?: Macro;
  branch: Branch | undefined;
}

export function parseDefinition(directive: Directive): Pick<Macro, 'name' | 'parameters' | 'isVariadic' | 'body'> {
  const [name, opening] = directive.operands;
  if (opening?.text !== '(' || opening.start !== name.end) {
    return { name: name.text, isVariadic: false, body: directive.operands.slice(1) };
  }
  const closing = directive.operands.findIndex((token) => token.text === ')');
  const list = directive.operands.slice(2, closing);
  const isVariadic = list.at(-1)?.text === '...';
  const parameters = list.filter((token) => token.kind === 'word').map((token) => token.text);
  if (isVariadic && list.at(-2)?.kind !== 'word') parameters.push('__VA_ARGS__');
  return { name: name.text, parameters, isVariadic, body: closing < 0 ? [] : directive.operands.slice(closing + 1) };
}

const DECORATION =
  /^(?:__attribute__|__declspec|__stdcall|__cdecl|__fastcall|_{0,2}inline_{0,2}|_{0,2}restrict_{0,2})$/;

/** Without what only speaks to the linker or the optimiser, which is all that export macros differ in. */
function undecorated(macro: Macro): Macro {
  let depth = 0;
  const body = macro.body.filter(({ text }, index) => {
    const opensDecoration = text === '(' && /^__(attribute__|declspec)$/.test(macro.body[index - 1]?.text ?? '');
    if (depth === 0 && !opensDecoration) return !DECORATION.test(text);
    depth += Number(text === '(') - Number(text === ')');
    return false;
  });
  return macro.body.some(({ text }) => /cleanup|vector_size|mode/.test(text)) ? macro : { ...macro, body };
}

function signature({ parameters, body }: Macro): string {
  return `${parameters?.join() ?? '-'} ${body.map((token) => token.text).join(' ')}`;
}

export class MacroTable {
  /** Every definition met, in this file and its headers, by name. */
  readonly definitions = new Map<string, Macro[]>();
  private readonly events = new Map<string, Event[]>();

  has(name: string): boolean {
    return this.definitions.has(name);
  }

  define(macro: Macro): void {
    this.definitions.set(macro.name, [...(this.definitions.get(macro.name) ?? []), macro]);
    this.record(macro.name, { macro, branch: macro.branch });
  }

  undefine(name: string, branch: Branch | undefined): void {
    if (this.has(name)) this.record(name, { branch });
  }

  /** As of the directives read so far. */
  meaningOf(name: string, branch: Branch | undefined): Meaning | undefined {
    const events = this.events.get(name)?.filter((event) => !areExclusive(event.branch, branch));
    if (!events) return undefined;
    const decisive = events.findLastIndex((event) => isWithin(branch, event.branch));
    const possible = events.slice(Math.max(decisive, 0));
    const candidates = possible.flatMap((event) => event.macro ?? []);
    if (candidates.length === 0) return undefined;
    if (possible.length === 1 && decisive >= 0) return { certain: candidates[0] };
    const [plain, ...others] = candidates.map(undecorated);
    const isAlwaysDefined = candidates.length === possible.length && (decisive >= 0 || coversAllArms(candidates));
    const isBlank = !plain.parameters && plain.body.length === 0 && /^[A-Z_][A-Z\d_]+$/.test(name);
    const agree = others.every((other) => signature(other) === signature(plain));
    // An export macro is `extern` on one system and a decoration on another. Either way, other files see the name.
    const external = [plain, ...others].find((one) => signature(one) === '- extern');
    if (external && [plain, ...others].every((one) => /^- (extern)?$/.test(signature(one))))
      return { certain: external };
    return agree && (isAlwaysDefined || isBlank) ? { certain: plain } : { candidates };
  }

  private record(name: string, event: Event): void {
    const surviving = (this.events.get(name) ?? []).filter((earlier) => !isWithin(earlier.branch, event.branch));
    this.events.set(name, [...surviving, event]);
  }
}

/** Whether some conditional that ends in `#else` defines the macro in each of its arms. */
function coversAllArms(candidates: readonly Macro[]): boolean {
  const arms = new Set<Branch>();
  for (const macro of candidates) for (let branch = macro.branch; branch; branch = branch.outer) arms.add(branch);
  return [...arms].some(
    ({ conditional }) =>
      conditional.arms.at(-1)?.directive.name === 'else' &&
      [...arms].filter((arm) => arm.conditional === conditional).length === conditional.arms.length,
  );
}
