/** Which names and addresses in a history are one person, and which are no person. */
import { commonest, nameKey } from './people.ts';

export interface Signature {
  name: string;
  email: string;
}

const BOT_NAMES = [
  /\[bot\]/,
  /^(?:dependabot|renovate|github[- ]actions?|travis[- ]ci|pre-commit-ci)\b/,
  /^(?:jenkins|(?:github )?copilot(?:[- ].*)?|cursor ?agent|devin ai|claude code)$/,
  /^(?:\S*[-_])?(?:ro)?bot$| robot$/,
  // Bot is a surname too, so it counts only after a word for a job.
  /\b(?:auto\w*|build|cd|ci|deploy|docs?|format\w*|git\w*|lint\w*|merge|proposal|release|sync|test|translat\w+|update)\b.* bot$/,
];
const BOT_ADDRESS = /\[bot\]|^(?:\d+\+)?copilot@|^noreply@anthropic\.com$|^cursoragent@/;

/** What git or a host fills in for someone who has set nothing. Many people have these. */
const DEFAULT_NAME = /^(?:|root|admin|administrator|unknown|user|student|ubuntu|vagrant|your name|\(no author\))$/;
const DEFAULT_ADDRESS =
  /^[^@]*$|^(?:root|admin|git|none|nobody|unknown|devnull|no-?reply)@|^(?:you|your[._]?e?mail|e?mail|user)@example\.|@(?:localhost|.*\.localdomain|.*\(none\))$/;

export function isBot({ name, email }: Signature): boolean {
  const key = nameKey(name);
  const hasUnreadMail = /^no-?reply@/i.test(email) && key.endsWith(' bot');
  return hasUnreadMail || BOT_ADDRESS.test(email.toLowerCase()) || BOT_NAMES.some((pattern) => pattern.test(key));
}

const hasOwnName = ({ name }: Signature): boolean => !DEFAULT_NAME.test(nameKey(name));

/** What ties a signature to others. */
function keysOf(signature: Signature): string[] {
  const [name, address] = [nameKey(signature.name), signature.email.toLowerCase()];
  // A tool may commit under its user's address.
  if (isBot(signature) || DEFAULT_ADDRESS.test(address)) return [`name ${name}`];
  return hasOwnName(signature) ? [`name ${name}`, `address ${address}`] : [`address ${address}`];
}

/** Signatures that share a name or an address are one person, who gets the name that they used most. */
export function contributorsAmong(signatures: readonly Signature[]): (signature: Signature) => string {
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    while (parents.has(root)) root = parents.get(root) as string;
    if (root !== key) parents.set(key, root);
    return root;
  };
  for (const signature of signatures) {
    const [first, second = first] = keysOf(signature).map(rootOf);
    if (first !== second) parents.set(second, first);
  }
  const nameOf = (own: Signature[]): string => {
    const names = own.filter(hasOwnName).map(({ name }) => name);
    if (names.length > 0) return commonest(names);
    return DEFAULT_ADDRESS.test(own[0].email.toLowerCase()) ? own[0].name : own[0].email;
  };
  const byPerson = Map.groupBy(signatures, (signature) => rootOf(keysOf(signature)[0]));
  const people = new Map([...byPerson].map(([root, own]) => [root, nameOf(own)]));
  return (signature) => {
    const names = keysOf(signature).flatMap((key) => people.get(rootOf(key)) ?? []);
    return (names[0] ?? signature.name).normalize();
  };
}
