import { type Forecast, holderName, minus, oddsOver, type Phrase, phrase, placeName, sum } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Encounter } from '../rules/actions/battle.ts';
import { type TriedMarch, tryActions } from '../rules/actions/march.ts';
import { battleEnds, type Clash, combatPower, seaOdds, weakest } from '../rules/combat.ts';
import { canSailTo } from '../rules/holdings.ts';
import { type Lines, withVerb } from '../rules/order.ts';
import { armyName, troops } from '../world/names.ts';
import type { Tables } from '../world/scenario.ts';

export function forecast(now: Situation, family: string, lines: Lines): Forecast[] {
  if (now.position.stage !== 'actions') return [];
  const { marches } = tryActions(now, family, lines);
  return [
    ...seaBattles(now, now.world.powerOf(family), lines),
    ...marches.flatMap((march) => [...crossing(now, march), ...battles(now.tables, march)]),
  ];
}

function seaBattles(now: Situation, power: string, lines: Lines): Forecast[] {
  const sailings = withVerb(lines, 'fleet');
  return now.world.seas.flatMap((place) => {
    const sent = sum(sailings.map(({ order }) => (order.place === place ? order.squadrons : 0)));
    const { control, fleet } = now.sea(place);
    if (sent === 0 || !control || control === power) return [];
    const count = Math.min(now.tables.maxFleet, sent);
    return {
      title: phrase('great-powers.forecast-sea', { place: placeName(place), count, power: holderName(control), fleet }),
      odds: seaOdds(now.tables, { attacker: count, defender: fleet }),
      notes: [phrase('great-powers.forecast-assumes')],
    };
  });
}

/** M7: the seas of a route that an enemy could seize before the army sails. */
function crossing(now: Situation, { order, power, route }: TriedMarch): Forecast[] {
  const seas = route.filter((place) => now.world.isSea(place));
  const notes = seas.flatMap((sea) => {
    const powers = now.position.order.filter((other) => other !== power && canSailTo(now, sea, other)).map(holderName);
    if (powers.length === 0) return [];
    return phrase('great-powers.forecast-seizure', { place: placeName(sea), fleet: now.sea(sea).fleet, powers });
  });
  const title = phrase('great-powers.forecast-crossing', { army: armyName(order.army) });
  return notes.length > 0 ? [{ title, notes }] : [];
}

function battles(tables: Tables, { encounters }: TriedMarch): Forecast[] {
  const ends = endsAlong(tables, encounters);
  return encounters.map(({ army, place, engagement }, index) => {
    const { attacker, defender, isLanding, cornered } = engagement;
    const possible = ends[index] ?? [];
    const title = phrase('great-powers.forecast-battle', {
      place: placeName(place),
      army: armyName(army),
      power: combatPower(attacker),
      enemy: holderName(defender.holder),
      units: troops(defender.units),
      enemyPower: combatPower(defender),
    });
    const notes: Phrase[] = [];
    if (isLanding) notes.push(phrase('great-powers.forecast-landing', { penalty: tables.landingPenalty }));
    else if (cornered.attacker) notes.push(phrase('great-powers.forecast-cornered'));
    const chance = sum(possible.map(({ weight }) => weight));
    notes.push(index > 0 ? phrase('great-powers.forecast-later', { chance }) : phrase('great-powers.forecast-assumes'));
    return possible.length > 0 ? { title, odds: oddsOver(possible), notes } : { title, notes };
  });
}

/**
 * Every end of each battle of a march, weighted by its chance from the march's start.
 * A later battle is fought only by what each victory before it leaves.
 */
function endsAlong(tables: Tables, encounters: readonly Encounter[]): Required<Clash>[][] {
  // The weakest always fall first, so the number lost so far says which units are left.
  let chances = new Map([[0, 1]]);
  return encounters.map(({ engagement }) => {
    const ends: Required<Clash>[] = [];
    const onward = new Map<number, number>();
    for (const [lost, chance] of chances) {
      const units = minus(engagement.attacker.units, weakest(engagement.attacker, lost));
      const possible = battleEnds(tables, { ...engagement, attacker: { ...engagement.attacker, units } });
      const weight = chance / possible.length;
      for (const end of possible) {
        ends.push({ ...end, weight });
        const total = lost + end.losses.attacker;
        if (end.winner === 'attacker') onward.set(total, weight + (onward.get(total) ?? 0));
      }
    }
    chances = onward;
    return ends;
  });
}
