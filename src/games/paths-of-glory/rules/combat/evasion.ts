/** Units that give way before a combat (P27). */

import { phrase, placeName } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { forceName } from '../../world/phrases.ts';
import { inForce } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { inLine } from '../fire/fire.ts';
import type { Choice } from '../order.ts';
import { retreatBy, waysOut } from './flight.ts';
import type { Misfit, Question } from './question.ts';

/** Whether an event lets this unit evade now. */
export function mayEvade(situation: Situation, counter: string): boolean {
  return inForce(situation, 'evaders').some(({ evaders }) => evaders === situation.world.unit(counter).nation);
}

export function evadersIn(situation: Situation, combat: Combat): Fighter[] {
  return combat.defend.fighters.filter(({ counter }) => mayEvade(situation, counter));
}

function decideEvasion(draft: Draft, combat: Combat, orders: readonly Choice[]): Misfit[] {
  const evaders = evadersIn(draft, combat);
  const choice = orders.findLast((order) => order.verb === 'evade');
  if (evaders.length === 0 || !choice || choice.isDeclined) return [];
  draft.report({ kind: 'evaded', units: countersOf(evaders) });
  combat.retreat = 1;
  const misfits = retreatBy(draft, combat, evaders, orders);
  combat.retreat = 0;

  const { fighters } = combat.defend;
  combat.empty_fort = inLine(fighters).length === 0;
  if (fighters.length === 0 && draft.fortOf(draft.enemy, combat.space) === 0) {
    combat.agenda = [{ task: 'advance', role: 'attack' }];
    draft.report({ kind: 'unfought', why: 'evaded', returned: [] });
  }
  return misfits;
}

export const EVASION: Question = {
  // The way is chosen with the evasion, so that it takes no question of its own.
  alsoFollows: 'retreat',
  isOpen: (situation, combat) => evadersIn(situation, combat).length > 0,
  decide: decideEvasion,
  wording(situation, combat) {
    const evaders = evadersIn(situation, combat);
    const answers = waysOut(situation, { ...combat, retreat: 1 }, evaders);
    const values = { place: placeName(combat.space), force: forceName(countersOf(evaders)), answers };
    return phrase('paths-of-glory-combat.ask-evade', values);
  },
};
