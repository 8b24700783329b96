/** Authors' names and notes come from users' files, so they may not become links or icons. */

const ZERO_WIDTH_SPACE = '\u200b';

/** A notification turns `[text](command:…)` into a link that runs the command. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', `]${ZERO_WIDTH_SPACE}(`);
}

/** Status items and quick picks draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', `$${ZERO_WIDTH_SPACE}(`);
}
