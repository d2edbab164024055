/** Reads which armies a move is for. */

import { distinct, isKorean, phrase, refuse } from '../../../../kit/index.ts';
import type { Cursor } from './cursor.ts';
import { isLocative } from './figures.ts';
import type { Term } from './terms.ts';
import { isVerb, meaningOf } from './tokens.ts';

/** M6. */
const MOST_JOINED = 2;

/** One army, or two that go as one. Two that stand apart are refused here, and then read as a list. */
export function takeColumn(line: Cursor): number[] {
  const terms = line.left.filter(({ is }) => is === 'army');
  const start = line.left.findIndex(({ is }) => is === 'army');
  // «1 армию в Анжу, 2 армию в Овернь» is no joint move.
  const areJoined = terms.every(
    (term, index) =>
      line.left[start + index] === term &&
      (index === 0 || term.joint === 'and' || term.role === 'with' || isKorean(term)),
  );
  // «2 армию к 1 армии» doesn't move army 1.
  const goal = terms.find(({ role }) => !['none', 'with', 'at'].includes(role));
  if (!areJoined) refuse('melchior.two-orders', {});
  if (goal) refuse('melchior.wrong-role', { word: [goal.preposition, goal.typed].filter(Boolean).join(' ') });
  if (terms.some((term) => isTarget(line, term))) line.lack(phrase('melchior.an-army'));
  const isSaidJoint = line.says('together', 'attack') || terms.every(({ typed }) => typed.toLowerCase() === 'army');
  const armies = distinct(line.takeArmies().map(({ value }) => value));
  if (armies.length === 0) line.lack(phrase('melchior.an-army'));
  if (armies.length > MOST_JOINED) refuse('melchior.too-many-armies', {});
  if (armies.length === 1 || isSaidJoint) return armies;
  const places = distinct(armies.map((army) => line.camp?.armies().get(army)));
  return line.camp && places.length === 1 ? armies : refuse('melchior.two-orders', {});
}

/** In «Атакую 1 армию в Пикардии» the army is the enemy's. */
function isTarget(line: Cursor, army: Term): boolean {
  const [place, another] = line.named('place');
  const isObject = army.role === 'none' && /^(?:армию|army)$/i.test(army.typed) && isVerb(line.vocabulary.tokens[0]);
  return line.says('attack') && isObject && place !== undefined && !another && isLocative(line.world, place);
}

/** «…в Пикардию и держит там оборону» adds nothing to a move. Anywhere but last, standing is another order. */
export function checkHalt({ vocabulary: { tokens, terms } }: Cursor): void {
  const halt = tokens.find((token) => meaningOf(token, 'verb', 'everyday') === 'hold');
  const follows =
    halt &&
    terms.every(({ at }) => at < halt.at) &&
    !tokens.some((token) => token.at > halt.at && isVerb(token) && meaningOf(token, 'verb', 'everyday') !== 'hold');
  if (halt && !follows) refuse('melchior.two-orders', {});
}
