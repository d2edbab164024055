/** Lawful orders that are likely slips. Only for a submission with no refusal. */

import { endOf, eventsOf, minus, only, placeName, type Remark, refusal, sizeOf, sum } from '../../../kit/index.ts';
import type { Motion } from '../position/position.ts';
import { causesAttrition, type Situation } from '../position/situation.ts';
import { type TriedMarch, tryActions } from '../rules/actions/march.ts';
import { type Lines, withVerb } from '../rules/order.ts';
import type { Stage } from '../rules/stage.ts';
import { armyName, troops } from '../world/names.ts';
import { flagOf, type Troop } from '../world/pieces.ts';
import type { Plan } from './plan.ts';

export function warningsFor(plan: Plan, lines: Lines): Remark[] {
  const { now, family } = plan;
  if (now.position.stage === 'council') return [...idleBids(plan, lines), ...unusedVetoes(plan, lines)];
  if (now.position.stage !== 'actions') return [];
  const { stage, marches } = tryActions(now, family, lines);
  return [
    ...musterWarnings(stage),
    ...marches.flatMap((march) => marchWarnings(now, march)),
    ...fleetWarnings(plan, lines),
    ...attritionWarnings(stage, family),
    ...unassigned(plan),
  ];
}

function idleBids({ now, family, power }: Plan, lines: Lines): Remark[] {
  const givesArmy = (motion: Motion): boolean =>
    (motion.type === 'army' || motion.type === 'commander') && motion.family === family;
  if (now.power(power).motions.some(givesArmy) || now.commandsOf(family).length > 0) return [];
  const warning = refusal('great-powers.warn-no-army', {}, 'R1', 'R3');
  return withVerb(lines, 'bid').map(({ number: line }) => ({ line, ...warning }));
}

/** A vote against is not a veto, which must be ordered (A6). */
function unusedVetoes(plan: Plan, lines: Lines): Remark[] {
  const vetoed = withVerb(lines, 'veto').flatMap(({ order }) => order.motions);
  return withVerb(lines, 'vote').flatMap(({ order, number: line }) =>
    order.motions
      .filter((number) => order.vote === 'no' && !vetoed.includes(number) && !plan.vetoRefusal(number))
      .map((number) => ({ line, ...refusal('great-powers.warn-may-veto', { number }, 'A6') })),
  );
}

const MUSTER_SLIPS = ['great-powers.fate-army-gone', 'great-powers.fate-surplus', 'great-powers.fate-no-room'];

function musterWarnings({ events }: Stage): Remark[] {
  return eventsOf(events, 'fate')
    .filter(({ fate }) => MUSTER_SLIPS.includes(fate.code))
    .map(({ line, fate }) => ({ line, ...refusal('great-powers.warn-outcome', { fate }, 'R3', 'R6') }));
}

function marchWarnings(now: Situation, { number: line, order, route }: TriedMarch): Remark[] {
  const start = now.army(order.army).at;
  const warnings: Remark[] = [];
  if (route.length < order.route.length) {
    const ends = { end: placeName(endOf(order.route)), place: placeName(endOf(route)) };
    warnings.push({ line, ...refusal('great-powers.warn-ally', ends, 'M2') });
  }
  if (now.province(start).siege === order.army) {
    warnings.push({ line, ...refusal('great-powers.warn-siege', { place: placeName(start) }, 'O7') });
  }
  return warnings;
}

function fleetWarnings({ now, power, tables: { maxFleet: most } }: Plan, lines: Lines): Remark[] {
  const orders = withVerb(lines, 'fleet');
  return now.world.seas.flatMap((place) => {
    const sailings = orders.filter(({ order }) => order.place === place);
    const { control, fleet } = now.sea(place);
    const lost = sum(sailings.map(({ order }) => order.squadrons)) + (control === power ? fleet : 0) - most;
    if (lost <= 0) return [];
    return { line: sailings.at(-1)?.number, ...refusal('great-powers.warn-fleet', { lost, most }, 'N2') };
  });
}

function attritionWarnings(after: Situation, family: string): Remark[] {
  return after.commandsOf(family).flatMap((id) => {
    const { at, units } = after.army(id);
    if (sizeOf(units) > after.tables.attritionUnits || !causesAttrition(after.province(at), flagOf(id))) return [];
    return refusal('great-powers.warn-attrition', { army: armyName(id), place: placeName(at) }, 'O1');
  });
}

function unassigned({ now, family, power, assigned }: Plan): Remark[] {
  const waiting = { militia: now.isRuler(family) ? now.power(power).levies : 0, mercenary: now.family(family).hired };
  const idle = minus<Troop>(waiting, only(assigned, ['militia', 'mercenary']));
  return sizeOf(idle) > 0 ? [refusal('great-powers.warn-unassigned', { units: troops(idle) }, 'R3')] : [];
}
