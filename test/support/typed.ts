/** Orders as players type them, each with what it means in the documented language. */

import { numberLines } from '../../src/base/lines.ts';
import { adjudicate } from '../../src/harness/cases.ts';
import { judgeLines } from '../../src/kit/submission/judge.ts';
import { loadRules } from '../../src/rule-sets/load.ts';

const USUAL_FACE = { aa1914: 3, 'paths-of-glory': 3, aa1940: 2 };
/** These keep orders as text. */
const AS_TYPED = ['standing', 'claimOrder', 'retreatOrder'];

const loaded = new Map();

function play(entry, text) {
  const { rules: id, options, position, seat, others, before = [], after = [] } = entry;
  const key = JSON.stringify([id, options]);
  if (!loaded.has(key)) loaded.set(key, loadRules(id, options));
  const dice = [{ always: entry.dice ?? USUAL_FACE[id] ?? 1 }];
  const ruling = adjudicate(loaded.get(key), {
    position,
    dice,
    steps: [...before, { ...others, [seat]: text }, ...after],
  });
  const result = JSON.stringify(ruling.position, (name, value) => (AS_TYPED.includes(name) ? undefined : value));
  const keptAt = (step) => {
    const { turn, standing } = judgeLines(loaded.get(key), step.before, seat, numberLines(text));
    return [...turn, ...standing]
      .sort((a, b) => a.number - b.number)
      .map((line) => line.text)
      .join('\n');
  };
  const step = ruling.steps[before.length];
  return { refused: ruling.refused, position: JSON.parse(result), kept: () => keptAt(step) };
}

/** What the typed text gives, and what it should. */
export function tryTyped(entry) {
  const typed = play(entry, entry.typed);
  return { typed, meant: entry.means === 'refuse' ? undefined : play(entry, entry.means) };
}

/** What the verifier would make of the lines that the ledger keeps for a typed text. */
export function replayKept(entry, typed) {
  return play(entry, typed.kept());
}
