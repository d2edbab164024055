/**
 * Reads a line as players write it. What the order language doesn't take is cut into terms, put into lines of that
 * language, and read as those. So a loose line can mean nothing that a plain one couldn't.
 */

import type { Reading, Vocabulary } from '../../../kit/index.ts';
import {
  attempt,
  CHAT,
  LANGUAGES,
  type Language,
  Lexicon,
  oncePer,
  REMARK,
  refuseWith,
  splitComment,
  withoutBullet,
  wordList,
} from '../../../kit/index.ts';
import { clauseOf } from './clause.ts';
import { DEEDS } from './deeds.ts';
import { type Above, type Dialect, type Earlier, isMove } from './dialect.ts';
import { failed } from './failure.ts';
import { journeysOf } from './journeys.ts';
import { legsOf } from './legs.ts';
import { isUsualLoss, lossLines, submergingLines, verbFirstLines } from './rewording.ts';
import { isSpot, isTroops } from './spots.ts';
import { garrisonLines, purchaseLines } from './stationary.ts';
import { termsOf } from './terms.ts';
import { crossesWater, travelLines } from './travel.ts';
import { readSummaryLine, turnPartOf, withoutSummaryWords } from './triplea.ts';
import { unclear } from './troops.ts';
import { has, isBlank, type Term } from './words.ts';
import { withBareZones } from './zones.ts';

const MONEY = Lexicon.ofKeywords({ ipc: wordList('ipcs, pu, pus, ипк, ипс, очков, очка') });

const STANDING_STILL =
  /^(?:no (?:other|further|more) (?:[\w-]+ )?(?:moves?|movements?|attacks?|purchases?|orders)|nothing (?:else )?moves|(?:save|saving|bank) (?:it )?(?:all|everything)(?: (?:my |the )?(?:money|ipcs))?)\W*$/i;

interface AnyVerbs {
  readonly names: readonly string[];
  get(name: string): { readonly words: Readonly<Record<Language, readonly string[]>> };
}

const verbsHeard = oncePer((verbs: AnyVerbs) => {
  const own = verbs.names.map(
    (name) => [name, LANGUAGES.flatMap((language) => verbs.get(name).words[language])] as const,
  );
  return new Lexicon<string>([...own, ...Object.entries(DEEDS)]);
});

/** The words by which the kit tells a line about the game from talk. */
export function hearingOf<Order extends Earlier>(dialect: Dialect<Order>, verbs: AnyVerbs): Vocabulary {
  const turnPart: Vocabulary['turnPart'] = (heading) => turnPartOf(heading, dialect);
  return { ...dialect.words, verbs: verbsHeard(verbs), money: MONEY, priced: ['buy', 'repair'], turnPart };
}

export function readAsWritten<Order extends Earlier>(dialect: Dialect<Order>, typed: string): Reading<Order> {
  const text = withoutBullet(splitComment(typed).order);
  // The order language sees no signs, so it would take an arrow that points back for one that points on.
  const plain = /<-|←/.test(text) ? CHAT : dialect.readOrder(typed);
  if (plain.is === 'order') return isMoveOverWater(plain.order, dialect) ? byTransport(plain, text, dialect) : plain;
  const summary = readSummaryLine(text, dialect);
  if (summary) return summary;
  if (STANDING_STILL.test(text)) return { is: 'orders', orders: [] };

  return readLoosely(withoutSummaryWords(text), plain, dialect);
}

/** With its units listed, it means the same wherever it stands. */
function byTransport<Order extends Earlier>(
  plain: Reading<Order> & { is: 'order' },
  text: string,
  dialect: Dialect<Order>,
): Reading<Order> {
  const loose = readLoosely(text, plain, dialect);
  const [order, ...more] = loose.is === 'orders' ? loose.orders : [];
  const isListed = isMove(plain.order) && plain.order.units !== 'all';
  return order && more.length === 0 && (isListed || order.verb === 'move') ? { is: 'order', order } : loose;
}

/** `plain` is what the order language made of the line. */
function readLoosely<Order extends Earlier>(
  text: string,
  plain: Reading<Order>,
  dialect: Dialect<Order>,
): Reading<Order> {
  const terms = termsOf(text, dialect);
  if (!terms.some((term) => term.deed ?? term.verb ?? term.unit ?? has(term, 'all', 'rest', 'land', 'air', 'sea')))
    return plain;
  if (terms.some(({ deed }) => deed === 'lose') && isUsualLoss(terms, dialect)) return REMARK;
  const read = (above: Above<Order>): Reading<Order> => {
    const orders = attempt(() => linesOf(terms, dialect, above).map((line) => orderOf(line, dialect)));
    return orders.ok ? { is: 'orders', orders: orders.value } : failed(orders.error, plain, terms);
  };
  let isSequel = false;
  const alone = read(() => {
    isSequel = true;
    return [];
  });
  return isSequel ? { is: 'sequel', read: (above) => read(() => above) } : alone;
}

/** "Move 2 inf from Germany to sz114" is a load. */
function isMoveOverWater(order: Earlier, dialect: Dialect): boolean {
  if (!isMove(order)) return false;
  const { kinds, situation } = dialect;
  const { units, from, to } = order;
  const isAshore = !situation.world.isSea(from) && !situation.world.isSea(to);
  if (units === 'all') return !isAshore && situation.world.isSea(from) !== situation.world.isSea(to);
  return units.some(({ unit }) => (isAshore ? kinds.land : kinds.cargo).includes(unit)) && crossesWater(order, dialect);
}

function orderOf<Order>(line: string, dialect: Dialect<Order>): Order {
  const reading = dialect.readOrder(line);
  if (reading.is === 'order') return reading.order;
  return reading.is === 'fault' ? refuseWith(reading.fault) : unclear();
}

function linesOf<Order extends Earlier>(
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
  const lines = verbFirstLines(zoned, dialect);
  return lines?.every((line) => dialect.readOrder(line).is === 'order') ? lines : refuseWith(ofTroops.error);
}

function standingLines(terms: readonly Term[], dialect: Dialect): string[] | undefined {
  if (terms.some(({ deed }) => deed === 'lose')) return lossLines(terms, dialect);
  return terms.some(({ verb }) => verb === 'submerge') ? submergingLines(terms, dialect) : undefined;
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
