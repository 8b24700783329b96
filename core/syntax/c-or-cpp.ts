import { scan } from './tokens.ts';

/** Matched against the tokens, joined by blanks. C23 has `::` too, but only in `[[gnu::unused]]`. */
const ONLY_IN_CPP =
  /\b(?:class \w+ [:{;]|namespace (?:\w+ )?\{|template <|using \w+ [\w=:]|(?:public|protected|private) : |virtual [\w~])|(?<!\[ \[ [^\]]{0,200})\b\w+ :: [A-Za-z_~]/;
const CPP_HEADER = /^<(?:\w+|bits\/stdc\+\+\.h)>$/;
const TESTS_FOR_CPP = /^# (?:ifdef __cplusplus|if (?:defined (?:\( )?)?__cplusplus(?: \))?(?: &&.*)?)$/;

/** Comments and strings show nothing, and neither does the part that a C header keeps under `#ifdef __cplusplus`. */
export function showsCpp(text: string): boolean {
  const code: string[] = [];
  let directive: string[] = [];
  let includesCppHeader = false;
  /** How many `#if`s are open since the one that tests for C++, itself included. */
  let depth = 0;
  const endDirective = (): void => {
    const name = directive[1] ?? '';
    if (depth === 0) {
      includesCppHeader ||= name === 'include' && CPP_HEADER.test(directive[2]);
      depth = Number(TESTS_FOR_CPP.test(directive.join(' ')));
    } else if (name.startsWith('if')) depth++;
    else if (name === 'endif' || (depth === 1 && name.startsWith('el'))) depth--;
    directive = [];
  };
  scan(text, 'cpp', (kind, start, end, inDirective) => {
    if (kind === 'comment') return;
    if (directive.length > 0 && (kind === 'directive' || !inDirective)) endDirective();
    const token = kind === 'string' || kind === 'character' ? '""' : text.slice(start, end);
    if (inDirective) directive.push(token);
    else if (depth === 0) code.push(token);
  });
  endDirective();
  return includesCppHeader || ONLY_IN_CPP.test(code.join(' '));
}
