/** Orders as players type them, each with what it means in the documented language. */

import { adjudicate } from '../../src/harness/cases.ts';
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
  return { refused: ruling.refused, position: JSON.parse(result) };
}

/** What the typed text gives, and what it should. */
export function tryTyped(entry) {
  const typed = play(entry, entry.typed);
  return { typed, meant: entry.means === 'refuse' ? undefined : play(entry, entry.means) };
}
