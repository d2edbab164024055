/** Lawful orders that are likely slips. Only for a submission with no refusal. */

import { sum } from '../../../base/collections.ts';
import { phrase, type Values } from '../../../base/phrase.ts';
import type { Remark } from '../../../kit/contract.ts';
import { eventsOf } from '../events.ts';
import { sizeOf } from '../forces.ts';
import { armyName, placeName, unitList } from '../mentions.ts';
import { armyOf, familyOf, powerOf, provinceOf, seaOf } from '../position.ts';
import { causesAttrition, commandsOf, isRuler } from '../realm.ts';
import { type PlannedMarch, rehearse } from '../rehearsal.ts';
import { endOf } from '../routes.ts';
import type { Stage } from '../stages/stage.ts';
import { unitsAssigned } from './check.ts';
import type { Accepted, Standpoint } from './objection.ts';
import { vetoBar } from './politics.ts';

function warning(line: number | undefined, code: string, rules: readonly string[], values?: Values): Remark {
  return { ...(line === undefined ? {} : { line }), reason: phrase(code, values), rules };
}

export function warningsOf(at: Standpoint, lines: Accepted): Remark[] {
  if (at.position.stage === 'council') return [...idleBids(at, lines), ...unusedVetoes(at, lines)];
  if (at.position.stage !== 'actions') return [];
  const { stage, marches } = rehearse(at, lines);
  return [
    ...musterWarnings(stage),
    ...marches.flatMap((march) => marchWarnings(at, march)),
    ...fleetWarnings(at, lines),
    ...attritionWarnings(at, stage),
    ...unassigned(at, lines),
  ];
}

function idleBids({ position, family, power }: Standpoint, lines: Accepted): Remark[] {
  const mayGainArmy = powerOf(position, power).motions.some(
    (motion) => (motion.type === 'army' || motion.type === 'commander') && motion.family === family,
  );
  if (mayGainArmy || commandsOf(position, family).length > 0) return [];
  return lines
    .filter(({ order }) => order.type === 'bid')
    .map(({ number }) => warning(number, 'great-powers.warn-no-army', ['R1', 'R3']));
}

/** A vote against is not a veto, which must be ordered (A6). */
function unusedVetoes(at: Standpoint, lines: Accepted): Remark[] {
  const vetoed = lines.flatMap(({ order }) => (order.type === 'veto' ? order.motions : []));
  const { motions } = powerOf(at.position, at.power);
  return lines.flatMap(({ order, number: line }) => {
    if (order.type !== 'vote' || order.vote !== 'no') return [];
    const open = order.motions.filter(
      (number) => !vetoed.includes(number) && !vetoBar(at, motions[number - 1], number),
    );
    return open.map((number) => warning(line, 'great-powers.warn-may-veto', ['A6'], { number }));
  });
}

const MUSTER_SLIPS = ['great-powers.fate-army-gone', 'great-powers.fate-surplus', 'great-powers.fate-no-room'];

function musterWarnings(stage: Stage): Remark[] {
  const slips = eventsOf(stage.events, 'fate').filter(({ fate }) => MUSTER_SLIPS.includes(fate.code));
  const lostMoves = stage.orders.flatMap(({ line, order }) =>
    order.type === 'move' && !stage.now.armies[order.army]
      ? [{ line, fate: phrase('great-powers.fate-army-gone', { army: armyName(order.army) }) }]
      : [],
  );
  return [...slips, ...lostMoves].map(({ line, fate }) =>
    warning(line, 'great-powers.warn-outcome', ['R3', 'R6'], { fate }),
  );
}

function marchWarnings({ position }: Standpoint, { given: { line, order }, route }: PlannedMarch): Remark[] {
  const start = armyOf(position, order.army).at;
  const warnings: Remark[] = [];
  if (route.length < order.route.length) {
    warnings.push(
      warning(line, 'great-powers.warn-ally', ['M2'], {
        end: placeName(endOf(order.route)),
        place: placeName(endOf(route)),
      }),
    );
  }
  if (provinceOf(position, start).siege === order.army) {
    warnings.push(warning(line, 'great-powers.warn-siege', ['O7'], { place: placeName(start) }));
  }
  return warnings;
}

function fleetWarnings({ world, position, power }: Standpoint, lines: Accepted): Remark[] {
  return world.seas.flatMap((place) => {
    const sailings = lines.flatMap(({ order, number }) =>
      order.type === 'fleet' && order.place === place ? [{ ...order, number }] : [],
    );
    const { control, fleet } = seaOf(position, place);
    const lost =
      sum(sailings.map(({ squadrons }) => squadrons)) + (control === power ? fleet : 0) - world.tables.maxFleet;
    return lost > 0
      ? [warning(sailings.at(-1)?.number, 'great-powers.warn-fleet', ['N2'], { lost, most: world.tables.maxFleet })]
      : [];
  });
}

function attritionWarnings({ world, family, power }: Standpoint, { now }: Stage): Remark[] {
  return commandsOf(now, family).flatMap((id) => {
    const { at, units } = armyOf(now, id);
    if (sizeOf(units) > world.tables.attritionUnits || !causesAttrition(provinceOf(now, at), power)) return [];
    return [warning(undefined, 'great-powers.warn-attrition', ['O1'], { army: armyName(id), place: placeName(at) })];
  });
}

function unassigned({ world, position, family, power }: Standpoint, lines: Accepted): Remark[] {
  const hired = familyOf(position, family).hired - unitsAssigned(lines, 'mercenary');
  const levies = isRuler(world, position, family)
    ? powerOf(position, power).levies - unitsAssigned(lines, 'militia')
    : 0;
  return hired + levies > 0
    ? [
        warning(undefined, 'great-powers.warn-unassigned', ['R3'], {
          units: unitList({ militia: levies, mercenary: hired }),
        }),
      ]
    : [];
}
