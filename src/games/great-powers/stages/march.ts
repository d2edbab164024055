import type { Dice } from '../../../dice/dice.ts';
import { eventsOf } from '../events.ts';
import { placeName } from '../mentions.ts';
import type { OrderOf } from '../order.ts';
import { armyOf, flagOf, seaOf } from '../position.ts';
import { endOf, type Route, shortOfAllies } from '../routes.ts';
import { isSea } from '../world.ts';
import { encounter, fightBattle } from './battle.ts';
import { isStillThere } from './muster.ts';
import { commandOf, type Given, loseArmy, ordersOf, type Stage, tell } from './stage.ts';

type StepEnd = 'unopposed' | 'won' | 'beaten' | 'drowned';

/** M3, M10 */
export function moveArmies(stage: Stage, dice: Dice): void {
  for (const given of ordersOf(stage, 'move')) {
    if (!isStillThere(stage, given)) continue;
    if (hasRetreated(stage, given.order.army)) tell(stage, given, 'great-powers.fate-move-lost');
    else march(stage, dice, given);
  }
}

function hasRetreated(stage: Stage, army: string): boolean {
  return eventsOf(stage.events, 'battle').some(
    (battle) => battle.defender?.army === army && battle.result.winner === 'attacker',
  );
}

function march(stage: Stage, dice: Dice, given: Given<OrderOf<'move'>>): void {
  const { army, route: ordered } = given.order;
  const route = shortOfAllies(stage.world, stage.now, given.power, ordered);
  if (route.length === 1) {
    tell(stage, given, 'great-powers.fate-blocked');
    return;
  }
  const command = commandOf(stage.now, army);
  const path = route.slice(0, 1);
  let end: StepEnd = 'unopposed';
  let fought = false;
  for (const next of route.slice(1)) {
    path.push(next);
    end = step(stage, dice, army, [...path]);
    fought ||= end !== 'unopposed';
    if (end === 'beaten' || end === 'drowned') break;
  }
  stage.events.push({ kind: 'marched', ...command, path, fought });

  const place = placeName(endOf(path));
  const refuge = stage.now.armies[army]?.at;
  if (end === 'drowned') tell(stage, given, 'great-powers.fate-drowned', { place });
  else if (end === 'beaten')
    tell(stage, given, 'great-powers.fate-beaten', { place, refuge: refuge && placeName(refuge) });
  else if (route.length < ordered.length) tell(stage, given, 'great-powers.fate-cut-short', { place });
  else tell(stage, given, 'great-powers.fate-arrived', { place });
}

/** M5, M7: takes the army into the last space of `path`. */
function step(stage: Stage, dice: Dice, army: string, path: Route): StepEnd {
  const { world, now } = stage;
  const place = endOf(path);
  armyOf(now, army).at = place;
  if (isSea(world, place)) {
    if (seaOf(now, place).control === flagOf(army)) return 'unopposed';
    loseArmy(stage, army, 'drowned');
    return 'drowned';
  }
  let end: StepEnd = 'unopposed';
  for (let met = encounter(world, now, army, path); met; met = encounter(world, now, army, path)) {
    if (fightBattle(stage, dice, met).result.winner === 'defender') return 'beaten';
    end = 'won';
  }
  return end;
}
