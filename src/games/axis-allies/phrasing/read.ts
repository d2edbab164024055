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
  phrase,
  REMARK,
  refuseWith,
  splitComment,
  withoutBullet,
} from '../../../kit/index.ts';
import { roundAnswerIn } from './answers.ts';
import { DEEDS, FIRM } from './deeds.ts';
import { type Above, type Dialect, type Earlier, isMove } from './dialect.ts';
import { ambiguous, failed } from './failure.ts';
import { linesOf } from './lines.ts';
import { isUsualLoss } from './losses.ts';
import { faultOfDoubling, faultOfPlain, isCutShort, isTalk } from './misgivings.ts';
import { saysPlacesHold } from './stationary.ts';
import { termsOf } from './terms.ts';
import { crossesWater } from './travel.ts';
import { readSummaryLine, turnPartOf, withoutSummaryWords } from './triplea.ts';
import { unclear } from './troops.ts';
import { afterTurnLabel } from './turn-label.ts';
import { has, MONEY_WORDS, type Term } from './words.ts';
import { pointsAtZone } from './zones.ts';

export const MONEY = Lexicon.ofKeywords({ ipc: MONEY_WORDS });

const STANDING_STILL =
  /^(?:no (?:other|further|more) (?:[\w-]+ )?(?:moves?|movements?|attacks?|purchases?|orders)|nothing (?:else )?moves|(?:save|saving|bank) (?:it )?(?:all|everything)(?: (?:my |the )?(?:money|ipcs))?)\W*$/i;

const NUMBERED = /^(?<verb>\p{L}+(?: \p{L}+)?) ?№?(?<number>[12]?\d) ?(?::|\)|\. |[-–—] (?=\p{L})) *(?<rest>\S.*)/u;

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
  const unlabelled = readLabelled(text, dialect) ?? readNumbered(text, dialect);
  if (unlabelled) return unlabelled;
  // The order language sees no signs, so it would take an arrow that points back for one that points on.
  const plain = /<-|←/.test(text) ? CHAT : dialect.readOrder(typed);
  const fault = faultOfDoubling(text, dialect) ?? (plain.is === 'order' && faultOfPlain(text, plain.order, dialect));
  if (fault) return ambiguous(fault);
  if (plain.is === 'order' && !namesMeans(text, plain.order, dialect))
    return isMoveOverWater(plain.order, dialect) ? byTransport(plain, text, dialect) : plain;
  const answer = dialect.isBetweenRounds && roundAnswerIn(text, dialect);
  if (answer) return reworded(dialect.readOrder(answer));
  const summary = readSummaryLine(text, dialect);
  if (summary) return summary;
  if (STANDING_STILL.test(text)) return { is: 'orders', orders: [] };

  return readLoosely(withoutSummaryWords(text), plain, dialect);
}

/** "J1 DOW" may be only a title, so a label is dropped only before orders. */
function readLabelled<Order extends Earlier>(text: string, dialect: Dialect<Order>): Reading<Order> | undefined {
  const rest = afterTurnLabel(text, dialect);
  if (rest === undefined || termsOf(rest, dialect)[0]?.unit) return undefined;
  if (rest === '') return REMARK;
  const reading = reworded(readAsWritten(dialect, rest));
  return reading.is === 'orders' || reading.is === 'sequel' ? reading : undefined;
}

/** In "Move 2: …" the number is the line's own, and never a count. In "Attack 17: 1 bb from 18" it is the target. */
function readNumbered<Order extends Earlier>(text: string, dialect: Dialect<Order>): Reading<Order> | undefined {
  const { verb = '', number, rest = '' } = NUMBERED.exec(text)?.groups ?? {};
  const deed = FIRM.find(verb.replace(/^(?:non-?)?combat /i, ''));
  if (!deed) return undefined;
  const terms = termsOf(rest, dialect);
  const [first] = terms;
  const { world } = dialect.situation;
  const hasGoal =
    terms.some((term) => has(term, 'to') || term.mark === 'dash') || first?.places.some((id) => !world.isSea(id));
  if (deed !== 'move' && deed !== 'buy' && !hasGoal && world.has(`sz${number}`)) return undefined;
  if (first?.unit && terms[1]?.number === undefined)
    return ambiguous(phrase('axis-allies.how-many', { word: first.typed }));
  return reworded(readAsWritten(dialect, `${verb} ${rest}`));
}

/** The line isn't kept as it was typed, since the order language would read its number. */
function reworded<Order>(reading: Reading<Order>): Reading<Order> {
  return reading.is === 'order' ? { is: 'orders', orders: [reading.order] } : reading;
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
  const reading = terms.some(mayOrder) ? readTerms(terms, plain, dialect) : plain;
  // The kit takes a bare number for no place, and so "2 from 108 to 110" for talk.
  const mayBeOrder = reading.is === 'chat' && pointsAtZone(terms, dialect);
  return mayBeOrder ? { is: 'doubt', reason: phrase('axis-allies.unclear'), hasShape: true } : reading;
}

function readTerms<Order extends Earlier>(
  terms: readonly Term[],
  plain: Reading<Order>,
  dialect: Dialect<Order>,
): Reading<Order> {
  if (isUsualLoss(terms, dialect) || saysPlacesHold(terms, dialect)) return REMARK;
  if (isTalk(terms, dialect) || isCutShort(terms)) return failed(phrase('axis-allies.unclear'), plain, terms);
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

function mayOrder(term: Term): boolean {
  return Boolean(term.deed ?? term.verb ?? term.unit) || has(term, 'all', 'rest', 'land', 'air', 'sea');
}

/** To the order language these are `move`. But "fly everything" leaves the army, and troops that "sail" don't march. */
function namesMeans(text: string, order: Earlier, { situation }: Dialect): boolean {
  if (!isMove(order) || situation.world.isSea(order.from)) return false;
  return /^sail /i.test(text) || (/^fly /i.test(text) && order.units === 'all');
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
