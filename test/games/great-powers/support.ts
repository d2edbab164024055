import { numberLines } from '../../../src/base/lines.ts';
import { judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { wordEverything } from '../../support/rule-sets.ts';

export const rules = loadRules('great-powers');
export const english = new Voice({ language: 'en', names: rules.names, strict: true });

export const positionWith = (patch = {}) => rules.readPosition({ base: 'opening', ...patch });

/** Judges a family's text, and words the verdict in every language on the way. */
export function judge(position, family, text) {
  const judged = judgeLines(rules, position, family, numberLines(text));
  wordEverything(rules, [judged.refusals, judged.warnings]);
  return judged;
}

export function submissionsOf(position, texts) {
  return Object.fromEntries(
    rules.due(position).map(({ seat }) => {
      const { turn, refusals } = judge(position, seat, texts[seat] ?? '');
      if (refusals.length > 0) throw new Error(english.say(refusals.map((refusal) => refusal.reason)));
      return [seat, turn];
    }),
  );
}
