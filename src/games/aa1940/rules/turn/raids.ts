/** Section R: bombing raids. */

import { sum } from '../../../../kit/index.ts';
import { DIE_SIDES, forcesOf, hitsOf, throwVolleys } from '../../../axis-allies/index.ts';
import { AIRCRAFT, NEUTRAL, type Power, TARGETS, type Target } from '../../world/pieces.ts';
import { byHolder, inflict, tollOn } from '../combat/casualties.ts';
import { LONG_SHOT, type Volley } from '../combat/fire.ts';
import { plainHits } from '../combat/toll.ts';
import type { Strike } from '../events.ts';
import { forceOfPieces, ofType, type Piece, without } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';
import type { Step } from './step.ts';

/** R3 */
export const STRATEGIC_BONUS = 2;

export function raidersIn({ pieces }: Plan, place: string): Piece[] {
  return pieces.own(place).filter((piece) => piece.raids);
}

/** `rising` is how many fighters each power intercepts with (R2). */
export function raid(step: Step, place: string, rising: Readonly<Record<Power, number>>): void {
  const raiders = raidersIn(step.plan, place);
  const fighters = byHolder(step.world, ofType(step.defendersIn(place), 'fighter'));
  const interceptors = fighters.flatMap(([power, own]) => own.slice(0, rising[power] ?? 0));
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

function dogfightDice({ world, dice }: Step, place: string, aircraft: readonly Piece[]): Volley[] {
  const fires = byHolder(world, aircraft).flatMap(([by, own]) =>
    AIRCRAFT.map((unit) => ({ by, unit, count: ofType(own, unit).length, target: LONG_SHOT })),
  );
  return throwVolleys(dice, 'dogfight', place, fires);
}

function shoot(step: Step, place: string, aircraft: readonly Piece[], hits: number): Piece[] {
  const { lost } = inflict(step.world, aircraft, tollOn(step.field(place), aircraft, plainHits(hits)));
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
