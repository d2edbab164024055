import { numberLines } from '../../../src/base/lines.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';

export const rules = loadRules('melchior');
export const opening = rules.readPosition({ base: 'opening' });

export const say = (value, language = 'en') => new Voice({ language, names: rules.names, strict: true }).say(value);
export const judge = (text, position = opening, seat = 'france') =>
  judgeLines(rules, position, seat, numberLines(text));

const game = [];

/** One whole game between bots, played once for all the tests that need it. */
export function wholeGame() {
  if (game.length === 0) game.push(...botGame(rules, 'whole'));
  return game;
}
