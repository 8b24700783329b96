/** A document's attributes beside its target's. */
import { groups, sort } from 'd3-array';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { attributesOf } from '../core/attributes/index.ts';
import { sitesOf } from '../core/style/measure.ts';
import { withoutRoles } from '../core/style/style.ts';
import { markOf } from './diagnostics.ts';
import type { Habits } from './protocol.ts';
import type { Services } from './services.ts';
import { nameOfTarget } from './targets.ts';

const MOST_VALUES = 40;
const MOST_SITES = 200;

export async function habitsOf({ documents, targets }: Services, uri: string): Promise<Habits | null> {
  const snapshot = await documents.snapshot(uri);
  if (!snapshot || snapshot.isTooLarge) return null;
  const { target, pinned } = (await targets.settledRulesFor(snapshot)) ?? {};
  const attributes: Habits['attributes'] = [];
  for (const attribute of attributesOf(snapshot.source.language)) {
    await letOthersRun();
    if (!documents.isCurrent(snapshot)) return null;
    const { id, name } = attribute;
    const byValue = sort(
      groups(sitesOf(snapshot.sketch, attribute), ({ value }) => value),
      ([, sites]) => -sites.length,
    );
    const values = byValue.slice(0, MOST_VALUES).map(([value, sites]) => ({
      value,
      count: sites.length,
      ranges: sites.slice(0, MOST_SITES).map((site) => snapshot.rangeOf(markOf(snapshot, site))),
    }));
    const wanted = pinned?.[id] ? [pinned[id]] : withoutRoles(target?.[id] ?? []).map(({ value }) => value);
    attributes.push({ id, name, values, wanted: wanted.slice(0, MOST_VALUES) });
  }
  return { target: target && nameOfTarget(snapshot.settings), attributes };
}
