/** The combat phase, in the order of C1. */

import type { Step as AgendaStep } from '../../../../kit/index.ts';
import { Agenda, byKey, idsOf } from '../../../../kit/index.ts';
import { NO_DICE } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import { isAircraft, isLand } from '../../world/pieces.ts';
import type { Task, TaskOf } from '../../world/written-combat.ts';
import type { Choices } from '../choices.ts';
import { newBattle, TO_THE_END } from '../combat/battle.ts';
import { BATTLE_TASKS, openFire } from '../combat/rounds.ts';
import type { Order } from '../order.ts';
import { ofType, type Piece } from '../piece.ts';
import { tacticsIn } from '../plan/tactics.ts';
import { Combat } from './combat.ts';
import { capture } from './control.ts';
import { threatsOf } from './defence/alert.ts';
import { defenceTask, defending } from './defence/question.ts';
import { bringDownDefenders } from './diversions.ts';
import { strikeShips } from './kamikazes.ts';
import { landingsOf, landTroops } from './landings.ts';
import { rouseNeutral } from './neutrals.ts';
import { raid } from './raids.ts';
import { answerAttacks } from './repercussions.ts';
import type { Step } from './step.ts';

type CombatStep<Name extends Task['task']> = AgendaStep<Combat, TaskOf<Name>>;

/** Does what a combat move brings about with no dice, and sets out the rest. */
export function beginCombat(step: Step): Combat {
  const { plan, world } = step;
  answerAttacks(step);
  const attacked = plan.landBattles();
  const overrun = plan.blitzed();
  const entered = idsOf(world.territories).filter((id) => attacked.includes(id) || overrun.includes(id));
  for (const id of entered) rouseNeutral(step, id);
  for (const id of entered.filter((each) => overrun.includes(each))) capture(step, id);

  const threats = threatsOf(plan);
  const fronts = attacked.filter((id) => !overrun.includes(id));
  const move = {
    fronts,
    landings: landingsOf(plan.landings),
    bombards: plan.tactics.filter((tactic) => tactic.verb === 'bombard'),
    tactics: byKey([...threats.scrambleZones, ...fronts], (id) => tacticsIn(plan, id)),
  };
  return new Combat(step, move, [defenceTask(step, threats)]);
}

const battle: CombatStep<'battle'> = {
  run(combat, { place, bombarding }, dice) {
    const { step, move, agenda } = combat;
    const defenders = step.defendersIn(place);
    const attackers = step.plan.attackersIn(place);
    if (!step.world.isSea(place) && (attackers.length === 0 || defenders.length === 0)) {
      occupy(step, place, attackers);
      return;
    }
    combat.engage(newBattle(place, move.tactics[place] ?? TO_THE_END, defenders), { bombarding });
    agenda.unshift({ task: 'close' });
    openFire(combat, step.mover, bombarding, dice);
  },
};

const close: CombatStep<'close'> = {
  run(combat) {
    const { step, battle: fought } = combat;
    const { place, retreatedTo } = fought.state;
    for (const piece of combat.disengage(fought.result)) piece.fought = true;
    if (retreatedTo) withdraw(step, fought.gone('attack', 'retreated'), [place, retreatedTo]);
    if (!step.world.isSea(place) && fought.sides.defence.length === 0) occupy(step, place, fought.sides.attack);
  },
};

/** C12 */
function occupy(step: Step, place: string, occupiers: readonly Piece[]): void {
  if (occupiers.some((piece) => isLand(piece.unit))) capture(step, place);
}

/** C8. Aircraft stay, to fly home. A transport that retreats lands nobody (A1). */
function withdraw(step: Step, retreated: readonly Piece[], route: readonly [string, string]): void {
  const marchers = retreated.filter((piece) => !isAircraft(piece.unit));
  for (const piece of ofType(marchers, 'transport').flatMap((transport) => [transport, ...transport.cargo])) {
    piece.landsIn = undefined;
  }
  step.pieces.move([...marchers, ...marchers.flatMap(({ aboard }) => aboard)], route);
}

export const COMBAT = new Agenda<Combat, Combat, Task, Order>({
  defence: defending,
  kamikazes: {
    run({ step }, { kamikazes }: TaskOf<'kamikazes'>) {
      if (step.world.kamikazePower) strikeShips(step, step.world.kamikazePower, kamikazes);
    },
  },
  raid: { run: ({ step }, { place, interceptors }: TaskOf<'raid'>) => raid(step, place, interceptors) },
  battle,
  ...BATTLE_TASKS,
  close,
  landings: { run: (combat, { silenced }: TaskOf<'landings'>) => landTroops(combat, silenced) },
  diversions: {
    run: ({ step, move }, { zones }: TaskOf<'diversions'>) => bringDownDefenders(step, zones, move.fronts),
  },
});

/** The combat of a position with an open question, to look at or to try an answer on. */
export function pausedCombat(now: Situation, choices: Choices): Combat {
  return Combat.resumed(now, choices, NO_DICE);
}
