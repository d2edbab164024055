/** Section R: bombing raids. */

import { sum } from '../../../../kit/index.ts';
import { DIE_SIDES, forcesOf, hitsOf, throwVolleys } from '../../../axis-allies/index.ts';
import { AIRCRAFT, NEUTRAL, TARGETS, type Target } from '../../world/pieces.ts';
import { byHolder, plainHits, takeHits } from '../combat/casualties.ts';
import { LONG_SHOT, type Volley } from '../combat/fire.ts';
import type { Strike } from '../events.ts';
import { forceOfPieces, ofType, type Piece, without } from '../piece.ts';
import { menaces } from './scramble.ts';
import type { Step } from './step.ts';

/** R3 */
export const STRATEGIC_BONUS = 2;

export function raid(step: Step, place: string): void {
  const raiders = step.pieces.own(place).filter((piece) => piece.raids);
  if (raiders.length === 0) return;
  const interceptors = intercepting(step, place, raiders.length + menaces(step.plan, place));
  for (const piece of [...raiders, ...interceptors]) piece.fought = true;

  const attack = interceptors.length > 0 ? dogfightDice(step, place, raiders) : [];
  const defence = dogfightDice(step, place, interceptors);
  const lost = shoot(step, place, raiders, hitsOf(defence));
  const shotDown = [...lost, ...shoot(step, place, interceptors, hitsOf(attack))];
  const bombers = without(raiders, shotDown).filter((piece) => piece.unit !== 'fighter');
  const runs = TARGETS.map((target) => ({ target, aircraft: bombers.filter((piece) => piece.raids === target) }));
  const braved = runs
    .filter(({ aircraft }) => aircraft.length > 0)
    .map((run) => ({ ...run, ...braveFlak(step, place, run.aircraft) }));
  const strikes = braved.map(({ target, aircraft, flak, downed }) => ({
    target,
    flak,
    downed: forceOfPieces(downed),
    ...bomb(step, place, target, without(aircraft, downed)),
  }));
  const sides = { raiders: forceOfPieces(raiders), interceptors: forcesOf(interceptors) };
  const dogfight = [...attack, ...defence];
  step.record({ kind: 'raid', place, ...sides, dogfight, shotDown: forcesOf(shotDown), strikes });
}

/** R2 */
function intercepting(step: Step, place: string, attackers: number): Piece[] {
  return byHolder(step.world, ofType(step.defendersIn(place), 'fighter')).flatMap(([power, fighters]) => {
    const [order] = step.choices.sorties('intercept', power, place);
    return order && attackers <= (order.atMost ?? attackers) ? fighters.slice(0, order.count) : [];
  });
}

function dogfightDice({ world, dice }: Step, place: string, aircraft: readonly Piece[]): Volley[] {
  const fires = byHolder(world, aircraft).flatMap(([by, own]) =>
    AIRCRAFT.map((unit) => ({ by, unit, count: ofType(own, unit).length, target: LONG_SHOT })),
  );
  return throwVolleys(dice, 'dogfight', place, fires);
}

function shoot(step: Step, place: string, aircraft: readonly Piece[], hits: number): Piece[] {
  const { lost } = takeHits(step.field(place), aircraft, plainHits(hits));
  step.pieces.remove(lost, place);
  return lost;
}

function braveFlak(step: Step, place: string, aircraft: readonly Piece[]): Pick<Strike, 'flak'> & { downed: Piece[] } {
  const flak = step.roll('flak', place, step.now.at(place).owner ?? NEUTRAL, aircraft.length, LONG_SHOT);
  return { flak, downed: shoot(step, place, aircraft, flak.filter((face) => face <= LONG_SHOT).length) };
}

type Bombing = Omit<Strike, 'target' | 'flak' | 'downed'>;

function bomb({ now, world, dice, mover }: Step, place: string, target: Target, aircraft: readonly Piece[]): Bombing {
  const bombs = dice.roll({ kind: 'bomb', place, by: mover, sides: DIE_SIDES, count: aircraft.length });
  const bonus = STRATEGIC_BONUS * ofType(aircraft, 'bomber').length;
  const before = now.damageOf(place, target);
  const facility = now.facilityIn(place, target);
  const total = Math.min(before + sum(bombs) + bonus, facility ? world.facility(facility).max_damage : 0);
  now.setDamage(place, target, total);
  return { bombs, bonus, damage: total - before, total };
}
