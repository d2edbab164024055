/** What is wrong with a position that has an open question (Q2, Q18). */

import { distinct, type Faults, plusForces } from '../../../kit/index.ts';
import { lackingIn } from '../../axis-allies/index.ts';
import type { Power } from '../world/pieces.ts';
import type { CombatState } from '../world/written-combat.ts';
import type { Situation } from './situation.ts';

export function checkQuestion(now: Situation, faults: Faults): void {
  const { question, combat } = now.position;
  if (!question && !combat) return;
  faults.at('question').require(isWhole(now), 'aa1914-faults.broken-question');
  if (!combat) return;
  const unknown = distinct(spacesIn(combat)).filter((id) => !now.world.has(id));
  for (const id of unknown) faults.at('combat').require(false, 'faults.no-such-space', { id });
  if (unknown.length > 0) return;
  const { zone, attackers, defenders } = combat.battle;
  const fleets = plusForces(attackers, defenders);
  const isAfloat = (power: Power): boolean => lackingIn(now.forceOf(power, zone), fleets[power] ?? {}).length === 0;
  faults.at('spaces', zone).require(now.world.holdersOf(fleets).every(isAfloat), 'aa1914-faults.in-battle');
}

/** The question is the first task, is about the battle, and is put to those who have that choice in it. */
function isWhole({ position: { question, combat, turn, winner } }: Situation): boolean {
  if (!question || !combat || winner) return false;
  const { agenda, battle } = combat;
  const choosers = Object.keys(question.kind === 'retreat' ? battle.attackers : battle.defenders);
  const isInOrder = agenda[0]?.task === question.kind && agenda.slice(1).every(({ task }) => task === 'battle');
  const isOfBattle = question.place === battle.zone && turn in battle.attackers;
  return isInOrder && isOfBattle && question.seats.every((seat) => choosers.includes(seat));
}

function spacesIn({ agenda, battle, intent }: CombatState): string[] {
  return [
    battle.zone,
    ...agenda.flatMap((task) => ('zone' in task ? [task.zone] : [])),
    ...Object.keys(intent.began),
    ...intent.holds.flatMap(({ landsIn }) => landsIn ?? []),
    ...intent.flights.flatMap(({ path }) => path),
    ...intent.placements.map(({ place }) => place),
  ];
}
