import { sum } from '../../base/collections.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { OrderLine } from '../../kit/contract.ts';
import type { Forecast } from '../../kit/views.ts';
import type { Standpoint } from './checks/objection.ts';
import { seaOdds, weightedOdds } from './combat.ts';
import { combatPower } from './forces.ts';
import { armyName, placeName, powerName, unitList } from './mentions.ts';
import type { Order } from './order.ts';
import { seaOf } from './position.ts';
import { canSailTo } from './realm.ts';
import { endsAlong, type PlannedMarch, rehearse } from './rehearsal.ts';
import { endOf } from './routes.ts';
import { isSea } from './world.ts';

export function forecastOf(at: Standpoint, lines: readonly OrderLine<Order>[]): Forecast[] {
  if (at.position.stage !== 'actions') return [];
  return [
    ...seaForecasts(at, lines),
    ...rehearse(at, lines).marches.flatMap((march) => [...crossing(at, march), ...battles(at, march)]),
  ];
}

function seaForecasts({ world, position, power }: Standpoint, lines: readonly OrderLine<Order>[]): Forecast[] {
  return world.seas.flatMap((place) => {
    const sent = sum(lines.map(({ order }) => (order.type === 'fleet' && order.place === place ? order.squadrons : 0)));
    const { control, fleet } = seaOf(position, place);
    if (sent === 0 || !control || control === power) return [];
    const attacker = Math.min(world.tables.maxFleet, sent);
    return {
      title: phrase('great-powers.forecast-sea', {
        place: placeName(place),
        count: attacker,
        power: powerName(control),
        fleet,
      }),
      odds: seaOdds(world.tables, { attacker, defender: fleet }),
      notes: [phrase('great-powers.forecast-assumes')],
    };
  });
}

/** M7: the seas of a route that an enemy could seize before the army sails. */
function crossing({ world, position, power }: Standpoint, { given, route }: PlannedMarch): Forecast[] {
  const notes = route
    .filter((place) => isSea(world, place))
    .flatMap((sea) => {
      const rivals = position.order.filter((other) => other !== power && canSailTo(world, position, sea, other));
      if (rivals.length === 0) return [];
      return phrase('great-powers.forecast-seizure', {
        place: placeName(sea),
        fleet: seaOf(position, sea).fleet,
        powers: rivals.map(powerName),
      });
    });
  return notes.length > 0
    ? [{ title: phrase('great-powers.forecast-crossing', { army: armyName(given.order.army) }), notes }]
    : [];
}

function battles(at: Standpoint, { encounters }: PlannedMarch): Forecast[] {
  const ends = endsAlong(at, encounters);
  return encounters.map(({ army, path, engagement }, index) => {
    const { attacker, defender, isLanding, cornered } = engagement;
    const possible = ends[index] ?? [];
    const title = phrase('great-powers.forecast-battle', {
      place: placeName(endOf(path)),
      army: armyName(army),
      power: combatPower(attacker),
      enemy: powerName(defender.holder),
      units: unitList(defender.units),
      enemyPower: combatPower(defender),
    });
    const notes: Phrase[] = [];
    if (isLanding) notes.push(phrase('great-powers.forecast-landing', { penalty: at.world.tables.landingPenalty }));
    else if (cornered.attacker) notes.push(phrase('great-powers.forecast-cornered'));
    if (index > 0)
      notes.push(phrase('great-powers.forecast-later', { chance: sum(possible.map(({ weight }) => weight)) }));
    else notes.push(phrase('great-powers.forecast-assumes'));
    return possible.length > 0 ? { title, odds: weightedOdds(possible), notes } : { title, notes };
  });
}
