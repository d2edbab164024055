/** Section N: neutrals that join a power, and neutrals that are attacked. */

import { leaningTo, NEUTRAL, otherSide, type Power } from '../../world/pieces.ts';
import { piecesOf } from '../piece.ts';
import { sparesMongolia } from '../politics/mongolia.ts';
import { handOver, raise } from './control.ts';
import type { Step } from './step.ts';

/** N2, N4, G11: a neutral comes over with what is left of its army. */
export function enlistNeutral(step: Step, place: string, power: Power, rule: 'N2' | 'G11'): void {
  const survivors = step.pieces.in(place).filter((piece) => piece.power === NEUTRAL);
  const infantry = step.now.at(place).attacked ? survivors.length : step.world.space(place).army;
  step.pieces.remove(survivors, place);
  handOver(step, place, power, rule === 'N2' ? 'claimed' : 'joined');
  raise(step, power, place, { infantry }, rule);
}

/** N3 to N5: an attacked neutral shows its army and joins the other side. */
export function rouseNeutral(step: Step, place: string): void {
  const { now, world } = step;
  const { neutral, attacked } = step.plan.board.at(place);
  if (!neutral || attacked) return;
  const { army } = world.space(place);
  const leaning = leaningTo(otherSide(now.side));
  const wasStrict = now.at(place).neutral === 'strict';
  const strict = wasStrict ? world.territories.filter(({ id }) => now.at(id).neutral === 'strict') : [];
  const outraged = sparesMongolia(now, place) ? strict.filter(({ id, mongolia }) => !mongolia || id === place) : strict;
  for (const { id } of outraged) now.change(id, { neutral: leaning });
  now.change(place, { neutral: leaning, attacked: true });
  step.pieces.add(piecesOf(NEUTRAL, { infantry: army }, place), place);
  step.record({ kind: 'neutral-attacked', place, army, wasStrict });
  if (outraged.length < strict.length) step.record({ kind: 'mongolia-spared' });
}
