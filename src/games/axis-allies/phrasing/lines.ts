/** Puts a line's terms into lines of the order language, by the first reading that fits. */

import { attempt, lineOf, refuseWith } from '../../../kit/index.ts';
import { clauseOf } from './clause.ts';
import type { Above, Dialect, Earlier } from './dialect.ts';
import { journeysOf } from './journeys.ts';
import { legsOf } from './legs.ts';
import { lossLines } from './losses.ts';
import { submergingLines, verbFirstLines } from './rewording.ts';
import { isSpot, isTroops } from './spots.ts';
import { garrisonLines, purchaseLines } from './stationary.ts';
import { isUnknown } from './terms.ts';
import { travelLines } from './travel.ts';
import { unclear } from './troops.ts';
import { has, isBlank, keyOf, type Term } from './words.ts';
import { withBareZones } from './zones.ts';

export function linesOf<Order extends Earlier>(
  terms: readonly Term[],
  dialect: Dialect<Order>,
  above: Above<Order>,
): string[] {
  const ofTroops = attempt(() => troopLines(terms, dialect, above));
  if (ofTroops.ok) return ofTroops.value;
  // 구매하고, 이동하며: Korean joins two orders by the first one's ending.
  const cut = 1 + terms.slice(0, -1).findIndex(({ deed, typed }) => deed && /[고며]$/.test(typed));
  if (cut > 0) return [terms.slice(0, cut), terms.slice(cut)].flatMap((each) => linesOf(each, dialect, above));
  const zoned = withBareZones(terms, dialect, false);
  const own = dialect.reword?.(zoned, above) ?? standingLines(zoned, dialect);
  if (own) return own;
  const lines = tacticalLines(terms, dialect, above) ?? verbFirstLines(zoned, dialect);
  return lines?.every((line) => dialect.readOrder(line).is === 'order') ? lines : refuseWith(ofTroops.error);
}

function standingLines(terms: readonly Term[], dialect: Dialect): string[] | undefined {
  if (terms.some(({ deed }) => deed === 'lose')) return lossLines(terms, dialect);
  return terms.some(({ verb }) => verb === 'submerge') ? submergingLines(terms, dialect) : undefined;
}

/** "Attack 17 with 1 bb from 18 for 2 rounds": what is no part of the move goes with the attack. */
function tacticalLines(terms: readonly Term[], dialect: Dialect, above: Above): string[] | undefined {
  const start = terms.findIndex(
    (term, at) =>
      has(term, 'for') ||
      term.verb === 'submerge' ||
      isUnknown(term) ||
      (term.number !== undefined && /^(?:round|раунд|라운드)/.test(keyOf(terms[at + 1]))),
  );
  if (!dialect.needsAttack || start < 0 || !terms.some(({ deed }) => deed === 'attack')) return undefined;
  const troopsAt = terms.findIndex((term, at) => at > start && has(term, 'with'));
  const tactics = terms.slice(start, troopsAt < 0 ? undefined : troopsAt);
  const lines = attempt(() => troopLines(terms.toSpliced(start, tactics.length), dialect, above));
  if (!lines.ok) return undefined;
  const [attack, ...others] = lines.value.filter((line) => line.startsWith('attack '));
  if (!attack || others.length > 0) return undefined;
  return [...lines.value.slice(0, -1), lineOf([attack, tactics.map(({ typed }) => typed)])];
}

function troopLines(terms: readonly Term[], dialect: Dialect, above: Above): string[] {
  const [verb, object, ...more] = terms.filter((term) => !isBlank(term, dialect.seat));
  if (verb?.deed === 'buy' && verb.isFirm && has(object, 'no') && more.length === 0) return [];
  const clause = clauseOf(terms, dialect);
  const setting = { clause, dialect, above };
  if (clause.deed === 'stay' || clause.deed === 'keep') return garrisonLines(setting);
  if (clause.deed === 'lose' || !clause.parts.some(isTroops) || !(clause.deed ?? clause.parts.some(isSpot))) unclear();
  if (clause.deed === 'buy' || clause.deed === 'place') return purchaseLines(setting);
  return travelLines(
    legsOf(clause, dialect).flatMap((leg) => journeysOf(leg, setting)),
    setting,
  );
}
