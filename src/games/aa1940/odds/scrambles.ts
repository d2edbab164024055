/** S1: what a scramble could make of an attack at sea. It goes by the board, and by nobody's standing orders. */

import { notesOf, type Odds, only, type Phrase, phrase, placeName, rankedBy } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { type Piece, piecesOf, troopsOf } from '../rules/piece.ts';
import { MOST_FROM_A_BASE, scramblesFrom } from '../rules/turn/scramble.ts';
import type { Power } from '../world/pieces.ts';
import { inBrief } from './brief.ts';

/** Which aircraft of these `enemies` could scramble to a zone, and the odds if as many as may all do. */
export function scrambleNotes(
  now: Situation,
  zone: string,
  enemies: readonly Power[],
  oddsWith: (scrambled: readonly Piece[]) => Odds | undefined,
): Phrase[] {
  const { world } = now;
  const readyAt = (base: string): Piece[] =>
    enemies
      .filter((power) => scramblesFrom(now, base, power))
      .flatMap((power) => piecesOf(power, only(now.forceOf(power, base), ['fighter', 'tactical-bomber']), base));
  const bases = world
    .territoriesBy(zone)
    .map((base) => ({ base, ready: readyAt(base) }))
    .filter(({ ready }) => ready.length > 0);
  const strongest = (ready: readonly Piece[]): Piece[] => rankedBy(ready, ({ unit }) => world.figures(unit).defence);
  const scrambled = bases.flatMap(({ ready }) => strongest(ready).slice(0, MOST_FROM_A_BASE));
  const odds = scrambled.length > 0 ? oddsWith(scrambled) : undefined;
  return notesOf(
    ...bases.map(({ base, ready }) =>
      phrase('aa1940.forecast-scramble', { base: placeName(base), force: troopsOf(ready) }),
    ),
    odds && phrase('aa1940-questions.forecast-scrambled', { force: troopsOf(scrambled), odds: inBrief(odds) }),
  );
}
