/** Reads one line of a заявка: an order, a fault, or something to pass over. */

import type { Phrase, Reading, TermFaults } from '../../../kit/index.ts';
import { attempt, CHAT, distinct, Lexicon, phrase, refuse, splitComment, withoutBullet } from '../../../kit/index.ts';
import { type Position, spellingsOf } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { World } from '../world/world.ts';
import { judgeOrderless, namesAnything, soundsLikeOrder } from './chat.ts';
import { type Cue, Cursor } from './cursor.ts';
import { isVerb, wordsOf } from './lexicons.ts';
import { type Meaning, meaningOf, type Scan, scanOf, type Token } from './terms.ts';
import { VERBS } from './verbs/index.ts';

const HEADING_NUMBER = /^[IVXХ]{1,5}[.)]\s*/;
const TITLE =
  /^(?:заявка\s+(?:на\s+)?)?(?:\d+(?:-?[ыо]?й)?\s*(?:ход|턴)|(?:ход|turn)\s*№?\s*\d+)\s*(?:\([^()]*\))?\.?$/iu;

/** Russian has one verb for several orders: «передать», «нанять», «разрушить». Of those that fit, the first here wins. */
const PRECEDENCE = distinct<Order['verb']>(['launch', 'demolish', 'lend', 'transfer', 'sail', 'pay', ...VERBS.names]);

const FAULTS: TermFaults = {
  lacks: (wanted) => phrase('melchior.lacks', { wanted }),
  leftOver: (word) => phrase('melchior.extra', { word }),
};

export function readLine(situation: Situation, seat: string, text: string): Reading<Order> {
  const { world } = situation;
  const bare = bareLine(text);
  if (/:\**$/.test(bare) || TITLE.test(bare)) return CHAT;
  const scan = scanLine(situation, seat, withoutHeading(world, bare));
  const isHeading = HEADING_NUMBER.test(bare) && !bare.includes(':');
  if (isHeading && !namesAnything(scan)) return CHAT;
  const cues = scan.tokens.flatMap((token) => (meaningOf(token, 'cue') as Cue | undefined) ?? []);
  if (cues.length === 0) return judgeOrderless(world, scan);

  // The fault is worked out only if it is wanted, since "did you mean" is costly and most such lines are chat.
  const failed = (fault: () => Phrase): Reading<Order> =>
    soundsLikeOrder(scan) ? { is: 'fault', fault: fault() } : judgeOrderless(world, scan);
  const unknown = scan.tokens.find((token) => token.meanings.every(({ kind }) => kind === 'civil'));
  if (unknown) return failed(() => unknownWord(scan, unknown));
  const result = attempt(() => readOrder(new Cursor(scan.terms, { world, cues: distinct(cues) }, FAULTS), scan));
  return result.ok ? { is: 'order', order: result.value } : failed(() => result.error);
}

/** A line less its bullet, comment and closing marks. */
function bareLine(text: string): string {
  const [order = ''] = splitComment(text).order.split('//');
  const isBold = /^\*+[^*\s]/.test(order) && order.trimEnd().endsWith('*') && !/^\*[^*]*\*[\s,]+\S/.test(order);
  return withoutBullet(isBold ? order.trim().replace(/\*{1,2}$/, '') : order).trim();
}

/** «V. Военные действия: нанять…». What stands before the colon is kept if it names something: «1 армия: в Анжу». */
function withoutHeading(world: World, line: string): string {
  const unnumbered = line.replace(HEADING_NUMBER, '');
  const colon = unnumbered.indexOf(':');
  if (colon < 0 || unnumbered === line) return unnumbered;
  const heading = scanOf(unnumbered.slice(0, colon), [wordsOf(world).all]);
  return namesAnything(heading) ? unnumbered : unnumbered.slice(colon + 1);
}

/** Commanders' names are words only in a line that assigns one. */
function scanLine({ world, position }: Situation, seat: string, line: string): Scan {
  const { all } = wordsOf(world);
  const scan = scanOf(line, [all]);
  const assigns = scan.tokens.some((token) => meaningOf(token, 'cue') === 'assign');
  return assigns ? scanOf(line, [commandersOf(position, seat), all]) : scan;
}

function fits(line: Cursor, name: Order['verb']): boolean {
  const verb = VERBS.get(name);
  const isAllowed = (cue: Cue): boolean => cue === name || verb.cues?.includes(cue) === true;
  return line.vocabulary.cues.every(isAllowed) && (verb.fits?.(line) ?? line.says(name));
}

function readOrder(line: Cursor, scan: Scan): Order {
  const name = PRECEDENCE.find((each) => fits(line, each)) ?? refuse('melchior.no-such-order', {});
  if (runsOn(scan.tokens)) refuse('melchior.two-orders', {});
  const order = VERBS.get(name).read(line);
  line.expectEnd();
  return order;
}

function commandersOf({ commanders }: Position, seat: string): Lexicon<Meaning> {
  const own = Object.entries(commanders).filter(([, commander]) => commander.nation === seat);
  return new Lexicon<Meaning>(
    own.map(([id, commander]) => [{ kind: 'commander', id }, [...Object.values(spellingsOf(id, commander)), id]]),
  );
}

/** A second verb needs «и» or «затем» before it, or the line is two orders run together. Two of ours are nouns too. */
function runsOn(tokens: readonly Token[]): boolean {
  const isOnlyVerb = (token: Token): boolean =>
    isVerb(token) && !['reinforce', 'pirate'].includes(meaningOf(token, 'cue') ?? '');
  const isJoined = (index: number): boolean => ['and', 'next'].includes(meaningOf(tokens[index - 1], 'link') ?? '');
  const first = tokens.findIndex(isOnlyVerb);
  return tokens.some((token, index) => index > first && isOnlyVerb(token) && !isJoined(index));
}

function unknownWord({ words, lexicons }: Scan, token: Token): Phrase {
  if (token.meanings.length > 0) return phrase('melchior.civil-line');
  // The slip may be in the second word of a name: «Новую Кастлию», "stone wal".
  const starts = [token.at, token.at - 1].filter((at) => at >= 0);
  const misses = starts.flatMap((at) => lexicons.flatMap((lexicon) => lexicon.nearest(words, at) ?? []));
  const [nearest] = misses
    .filter(({ distance }) => distance > 0 && token.typed.length > 2)
    .sort((a, b) => Math.floor(a.distance) - Math.floor(b.distance));
  return phrase('melchior.unknown-word', { word: token.typed, suggestion: nearest?.spelling ?? null });
}
