import type { Roll } from '../../dice/dice.ts';
import type { AuditRecord, ResolutionRecord } from '../../ledger/record.ts';

export interface AuditFilter {
  /** A resolution's number. */
  readonly turn?: number;
  /** The id of whoever threw the dice. */
  readonly nation?: string;
  readonly kind?: string;
}

export function isFiltered({ turn, nation, kind }: AuditFilter): boolean {
  return turn !== undefined || nation !== undefined || kind !== undefined;
}

export function fitsRoll(roll: Roll, { nation, kind }: AuditFilter): boolean {
  return (nation === undefined || roll.by === nation) && (kind === undefined || roll.kind === kind);
}

/** With a filter on nation or kind, only the resolutions that have such dice, and only those dice. */
export function filteredResolutions(record: AuditRecord, filter: AuditFilter): ResolutionRecord[] {
  const picksDice = filter.nation !== undefined || filter.kind !== undefined;
  return record.resolutions
    .filter(({ n }) => filter.turn === undefined || n === filter.turn)
    .map((resolution) => ({ ...resolution, rolls: resolution.rolls.filter((roll) => fitsRoll(roll, filter)) }))
    .filter(({ rolls }) => !picksDice || rolls.length > 0);
}
