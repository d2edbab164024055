/** `adjust` was an order under revision 1 (K1). It is known only so as to be refused. */

import { Lexicon, phrase, type Reading, wordsOfOrder } from '../../../kit/index.ts';

export const ADJUST_WORDS: readonly string[] = ['adjust', 'поправка', '조정'];
const ADJUST = new Lexicon([['adjust', ADJUST_WORDS]]);

/** What could follow the verb. */
export const SUBJECTS = Lexicon.ofKeywords({
  vp: ['по', '승점'],
  rp: ['оп', '보충'],
  ops: ['операции', '작전'],
  unit: ['часть', '유닛', 'units'],
  flip: ['перевернуть', '뒤집기'],
  control: ['контроль', '지배'],
  trench: ['окоп', '참호'],
  fort: ['крепость', '요새'],
  mo: ['наступление', '의무공세'],
  reveal: ['открыть', '공개'],
  combat: ['бой', '전투'],
});

export function isAdjustment(typed: string): boolean {
  return ADJUST.match(wordsOfOrder(typed)) !== undefined;
}

/** The fault of a line that opens on `adjust`. Without a subject it may still prove to be talk. */
export function refuseAdjustment(typed: string): Reading<never> | undefined {
  if (!isAdjustment(typed)) return undefined;
  const hasShape = SUBJECTS.match(wordsOfOrder(typed), 1) !== undefined;
  // «Поправка: …» is how any correction begins.
  if (!hasShape && typed.includes(':')) return undefined;
  return { is: 'fault', fault: phrase('paths-of-glory-events.no-adjust'), hasShape, isAmbiguous: hasShape };
}
