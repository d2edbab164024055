import { Dice, endOf, eventsOf, placeName, type Route } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { flagOf } from '../../world/pieces.ts';
import type { Lines } from '../order.ts';
import { shortOfAllies } from '../routes.ts';
import { type Given, Stage } from '../stage.ts';
import { type Encounter, encounter, fightBattle } from './battle.ts';
import { isStillThere, muster } from './muster.ts';

type StepEnd = 'unopposed' | 'won' | 'beaten' | 'drowned';

/** M3, M10 */
export function moveArmies(stage: Stage): void {
  for (const given of stage.given('move')) {
    if (!isStillThere(stage, given)) continue;
    if (hasRetreated(stage, given.order.army)) stage.tell(given, 'great-powers.fate-move-lost');
    else march(stage, given);
  }
}

function hasRetreated(stage: Stage, army: string): boolean {
  return eventsOf(stage.events, 'battle').some(
    (battle) => battle.defender?.army === army && battle.result.winner === 'attacker',
  );
}

function march(stage: Stage, given: Given<'move'>): void {
  const { army, route: ordered } = given.order;
  const route = shortOfAllies(stage, given.power, ordered);
  if (route.length === 1) {
    stage.tell(given, 'great-powers.fate-blocked');
    return;
  }
  const command = stage.commandOf(army);
  const path = route.slice(0, 1);
  let end: StepEnd = 'unopposed';
  let fought = false;
  for (const next of route.slice(1)) {
    path.push(next);
    end = step(stage, army, [...path]);
    fought ||= end !== 'unopposed';
    if (end === 'beaten' || end === 'drowned') break;
  }
  stage.events.push({ kind: 'marched', ...command, path, fought });

  const place = placeName(endOf(path));
  const refuge = stage.hasArmy(army) ? placeName(stage.army(army).at) : undefined;
  if (end === 'drowned') stage.tell(given, 'great-powers.fate-drowned', { place });
  else if (end === 'beaten') stage.tell(given, 'great-powers.fate-beaten', { place, refuge });
  else stage.tell(given, `great-powers.fate-${route.length < ordered.length ? 'cut-short' : 'arrived'}`, { place });
}

/** M5, M7: takes the army into the last space of `path`. */
function step(stage: Stage, army: string, path: Route): StepEnd {
  const place = endOf(path);
  stage.army(army).at = place;
  if (stage.world.isSea(place)) {
    if (stage.sea(place).control === flagOf(army)) return 'unopposed';
    stage.loseArmy(army, 'drowned');
    return 'drowned';
  }
  let end: StepEnd = 'unopposed';
  for (let met = encounter(stage, army, path); met; met = encounter(stage, army, path)) {
    if (!fightBattle(stage, met)) return 'beaten';
    end = 'won';
  }
  return end;
}

export interface TriedMarch extends Given<'move'> {
  /** After M2's correction. */
  readonly route: Route;
  readonly encounters: readonly Encounter[];
}

/** A family's own `actions`, played out with no dice, as if all others stood still and it won every battle. */
export function tryActions(start: Situation, family: string, lines: Lines): { stage: Stage; marches: TriedMarch[] } {
  const stage = new Stage(start, { [family]: lines }, new Dice(() => 1));
  muster(stage);
  const moves = stage.given('move').filter((given) => isStillThere(stage, given));
  return { stage, marches: moves.map((given) => tryMarch(stage, given)) };
}

function tryMarch(stage: Stage, given: Given<'move'>): TriedMarch {
  const { army } = given.order;
  const route = shortOfAllies(stage, given.power, given.order.route);
  const encounters: Encounter[] = [];
  for (const [index, place] of route.slice(1).entries()) {
    stage.army(army).at = place;
    const met = stage.world.isSea(place) ? undefined : encounter(stage, army, route.slice(0, index + 2));
    if (!met) continue;
    encounters.push(met);
    if (met.enemy) delete stage.position.armies[met.enemy];
    else stage.province(place).natives = 0;
  }
  return { ...given, route, encounters };
}
