import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';

export const rules = loadRules('aa1914');

export function say(value, language = 'en') {
  return new Voice({ language, names: rules.names, strict: true }).say(value);
}

export function positionOf(patch) {
  return rules.readPosition({ base: 'empty', round: 2, ...patch });
}

/** Judges lines as the orders of the power on turn. */
export function judge(position, ...texts) {
  return judgeLines(rules, position, position.turn, asLines(texts));
}
