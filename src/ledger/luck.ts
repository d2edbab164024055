/** Luck in plain words. */

import { type Named, named, type Phrase, phrase, type Value } from '../base/phrase.ts';
import { HITS, type Luck, type LuckTally, luckOf } from '../dice/luck.ts';
import type { Rules, Seat } from '../kit/contract.ts';

/** Below this many dice, a z-score says too little to be put in words. */
const FEW_DICE = 12;

/** From the z-score `from` up. Fair dice pass 1 about one time in 6, 2 one time in 44, and 3 one time in 740. */
const VERDICTS = [
  { from: 3, hits: ['audit.very-lucky', 'audit.very-unlucky'], faces: ['audit.very-high', 'audit.very-low'] },
  { from: 2, hits: ['audit.lucky', 'audit.unlucky'], faces: ['audit.high', 'audit.low'] },
  { from: 1, hits: ['audit.bit-lucky', 'audit.bit-unlucky'], faces: ['audit.bit-high', 'audit.bit-low'] },
] as const;

/** A line for each of a reader's seats, or for the side that throws its dice. With no seats, one for the table. */
export function luckLines(tally: LuckTally, rules: Pick<Rules, 'sides'>, seats: readonly Seat[]): Phrase[] {
  if (seats.length === 0) return [luckLine(phrase('audit.whole-table'), luckOf(tally))];
  const rollers = new Map(seats.map((seat) => rollerOf(seat, tally, rules.sides)).map((who) => [who.id, who]));
  return [...rollers.values()].map((who) => luckLine(who, luckOf(tally, [who.id])));
}

/** A seat may throw a die or two of its own while its side throws those that decide battles. */
function rollerOf(seat: Seat, tally: LuckTally, sides: Rules['sides']): Named {
  const thrown = (id: string): number => luckOf(tally, [id])?.dice ?? 0;
  const side = Object.keys(sides).find((id) => sides[id]?.includes(seat) && thrown(id) > thrown(seat));
  return side === undefined ? named('seat', seat) : named('side', side);
}

export function luckLine(who: Value, luck: Omit<Luck, 'variance'> | undefined): Phrase {
  if (!luck) return phrase('audit.luck-none', { who });
  const { dice, scored, expected, measure } = luck;
  const z = Number(luck.z.toFixed(1)) + 0;
  const shared = { who, dice, z, verdict: verdictOn(measure, dice, z) };
  if (measure === HITS) return phrase('audit.luck-hits', { ...shared, scored, expected: Number(expected.toFixed(1)) });
  const mean = (sum: number): number => Number((sum / dice).toFixed(2));
  const range = measure.replace('..', '–');
  return phrase('audit.luck-faces', { ...shared, range, mean: mean(scored), expected: mean(expected) });
}

function verdictOn(measure: string, dice: number, z: number): Phrase {
  if (dice < FEW_DICE) return phrase('audit.too-few');
  const verdict = VERDICTS.find(({ from }) => Math.abs(z) >= from);
  if (!verdict) return phrase('audit.average');
  const [above, below] = measure === HITS ? verdict.hits : verdict.faces;
  return phrase(z > 0 ? above : below);
}
