import { loadRules } from '../../../src/files/rule-sets.ts';
import { numberLines } from '../../../src/orders/lines.ts';
import { Voice } from '../../../src/report/wording/voice.ts';
import { botGame } from '../../../src/rules/simulation.ts';
import { judgeLines } from '../../../src/rules/submission.ts';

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
