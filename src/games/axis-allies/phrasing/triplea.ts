/** TripleA's turn summary, and the headings that name a part of the turn. */

import { phrase, REMARK, type Reading, seatName, type TurnPart } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';

function anyOf(...patterns: readonly string[]): RegExp {
  return new RegExp(`^(?:${patterns.join('|')})`, 'iu');
}

const NATION = '(?:[\\w-]+(?:ans|ish|ench|utch|ese)|anzac|uk_pacific)';

/** What TripleA notes of its own accord. The referee works all of it out for itself. */
const BOOK_KEEPING = anyOf(
  'triplea .*summary',
  'game history$',
  'round ?: ?\\d+$',
  `(?:turn complete|politics|combat|research technology|activate technology) - ${NATION}$`,
  `${NATION} collects? \\d+ PUs?\\b`,
  `${NATION} takes? [\\w -]+ from (?:${NATION}|neutral\\w*)$`,
  `${NATION} succeeds on action`,
  `${NATION} [\\w ]+ ?: ?-?\\d+[.,]\\d\\d$`,
  '(?:trigger|objective) [\\w ]+:',
  'combat hit differential summary',
  'remaining resources',
);

/** Dice that were thrown elsewhere, and what came of them. */
const RESULT = anyOf(
  '(?:air )?battle in ',
  '(?:strategic )?bombing raid in (?!.* with )',
  'casualties for \\w+:',
  'aa fire in ',
  `${NATION} (?:(?:attack|defend) with (?!.* (?:from|to|into) )|win\\b|roll dice|captures? \\d+ ?PUs)`,
  '.* owned by the ',
  '.* battle score ',
);

const WAR = new RegExp(`^(${NATION}) takes? political action: .* to war with ([\\w ]+)$`, 'iu');

/** For a line of the summary that is no order. */
export function readSummaryLine(text: string, dialect: Dialect): Reading<never> | undefined {
  if (BOOK_KEEPING.test(text)) return REMARK;
  if (RESULT.test(text)) return { is: 'doubt', reason: phrase('axis-allies.reports-a-result'), isWhole: true };
  const part = PART.exec(text);
  return part?.groups?.power !== undefined && turnPartOf(text, dialect) ? REMARK : undefined;
}

/** An order of the summary, less what TripleA adds to it. */
export function withoutSummaryWords(text: string): string {
  return text.replace(/[;,.]? *remaining resources:? *\d+ *PUs?;? *$/i, '').replace(WAR, '$1 declare war on $2');
}

const MOVES = '(?: ?(?:moves?|movements?))';
const PARTS = {
  noncombat: `non[- ]?combat${MOVES}?|ncm|place units|небоев\\p{L}+(?: \\p{L}+)?|비전투(?: ?이동)?`,
  combat: `combat${MOVES}|cm|purchase units|боев\\p{L}+ \\p{L}+|전투 ?이동`,
  any: 'purchases?|buys?|attacks|standing orders|покупк[аи]|постоянные приказы|구매|상시 명령',
};
const NAMED_PARTS = Object.entries(PARTS).map(([name, pattern]) => `(?<${name}>${pattern})`);
const PART = new RegExp(`^(?:${NAMED_PARTS.join('|')})(?: phase)?(?: [-–—] (?<power>[\\p{L}_ -]+))?$`, 'iu');

/** "Non Combat Move - Germans" heads orders for Germany's second mail, or for the end of a quiet turn's only one (Q14). */
export function turnPartOf(heading: string, { step, seat, words }: Dialect): TurnPart | undefined {
  const found = PART.exec(heading)?.groups;
  const power = found?.power === undefined ? seat : words.powers.find(found.power);
  if (!found || power === undefined) return undefined;
  if (power !== seat) return { notNow: phrase('axis-allies.anothers-part', { heading, power: seatName(power) }) };
  const isDue = step === undefined || found.any !== undefined || found[step] !== undefined;
  if (isDue) return {};
  return { notNow: phrase('axis-allies.not-this-mail', { heading }), begunBy: found.noncombat && 'noncombat' };
}
