/** The part of a position that players may read and edit by consent. */

import { isRecord } from '../../../base/collections.ts';
import type { Rules } from '../../../kit/contract.ts';
import { holdsSecrets } from '../../../kit/secrecy.ts';

type Path = readonly string[];

function patternsOf(rules: Rules, positions: readonly unknown[]): Path[] {
  const { publicFields = [] } = rules;
  return positions.some((position) => holdsSecrets(rules, position))
    ? publicFields.map((field) => field.split('.'))
    : [[]];
}

function agree(pattern: Path, path: Path): boolean {
  return pattern.slice(0, path.length).every((key, index) => key === '*' || key === path[index]);
}

/** Tells whether a field is public in all these positions. */
export function publicFieldTest(rules: Rules, ...positions: readonly unknown[]): (path: Path) => boolean {
  const patterns = patternsOf(rules, positions);
  return (path) => patterns.some((pattern) => pattern.length <= path.length && agree(pattern, path));
}

export function publicPartOf(rules: Rules, position: unknown): unknown {
  const patterns = patternsOf(rules, [position]);
  const isPublic = publicFieldTest(rules, position);
  const partOf = (value: unknown, path: Path): unknown => {
    if (isPublic(path)) return value;
    if (!isRecord(value) || !patterns.some((pattern) => agree(pattern, path))) return undefined;
    const parts = Object.entries(value).map(([key, field]) => [key, partOf(field, [...path, key])] as const);
    // Sorted, and with no empty record, so that neither says where something secret is kept.
    const shown = parts.filter(([, part]) => part !== undefined).sort(([a], [b]) => a.localeCompare(b));
    return shown.length > 0 ? Object.fromEntries(shown) : undefined;
  };
  return partOf(rules.withoutStandingOrders(position), []) ?? {};
}
