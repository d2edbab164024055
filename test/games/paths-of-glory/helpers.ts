import { numberLines } from '../../../src/base/lines.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';

export const ID = 'paths-of-glory';
export const rules = loadRules(ID, {});
export const asking = loadRules(ID, { ask: true });

export const onTurnThree = (patch) => rules.readPosition({ base: 'empty', turn: 3, ...patch });
export const judge = (position, seat, text, game = rules) => judgeLines(game, position, seat, numberLines(text));
export const worded = (value, language = 'en') => new Voice({ language, names: rules.names, strict: true }).say(value);

/** Resolves one seat's text, which must be lawful. `dice` is a script, or dice. */
export function play(position, seat, text, dice, game = rules) {
  const judged = judge(position, seat, text, game);
  if (judged.refusals.length > 0) throw new Error(worded(judged.refusals.map((refusal) => refusal.reason)));
  return game.resolve(judged.position, { [seat]: judged.turn }, Array.isArray(dice) ? scriptedDice(dice) : dice);
}

let campaign: unknown[] | undefined;

/** In two rounds of three the bots make no choice ahead, so that every question is put. */
function lazyBot(view, seat, chance) {
  const lines = asking.bot(view, seat, chance);
  if (view.position.round % 3 === 0) return lines;
  return view.position.action?.combat ? lines.slice(0, 1) : lines.filter((line) => !/^(losses|advance) /.test(line));
}

/** The steps of one bots' game with `ask` on, played once for all the tests. */
export function botCampaign() {
  campaign ??= [...botGame({ ...asking, bot: lazyBot }, '1916', 8)];
  return campaign;
}
