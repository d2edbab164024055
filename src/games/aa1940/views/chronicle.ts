/** The story of a step, with no arithmetic. */

import { named, phrase, type Values } from '../../../base/phrase.ts';
import { countOf, pooled } from '../../../kit/board/counts.ts';
import type { ChronicleItem } from '../../../kit/views.ts';
import { LAND, NEUTRAL, otherSide } from '../board/units.ts';
import { holderName } from '../board/words.ts';
import type { BattleResult } from '../combat/battle.ts';
import { placeName, powerName, sideName } from '../shared/report-parts.ts';
import type { BattleEvent, Event, HandOver } from '../turn/events.ts';
import type { Telling } from './telling.ts';

const ON_LAND: Readonly<Record<BattleResult, string>> = {
  won: 'aa1940.chronicle-swept',
  held: 'aa1940.chronicle-held',
  mutual: 'aa1940.chronicle-mutual',
  retreated: 'aa1940.chronicle-retreated',
  standoff: 'aa1940.chronicle-standoff',
};

const AT_SEA: Readonly<Record<BattleResult, string>> = {
  ...ON_LAND,
  won: 'aa1940.chronicle-sea-won',
  held: 'aa1940.chronicle-sea-held',
};

const SIDE_NEWS = {
  claim: { weight: 90, code: 'aa1940.chronicle-claim' },
  'claim-lapsed': { weight: 85, code: 'aa1940.chronicle-claim-lapsed' },
  victory: { weight: 100, code: 'aa1940.chronicle-victory' },
} as const;

function item(weight: number, code: string, values: Values): ChronicleItem {
  return { weight, text: phrase(code, values) };
}

export function chronicleOf(telling: Telling): ChronicleItem[] {
  const items = telling.events.flatMap((event) => itemOn(telling, event) ?? []);
  if (items.length > 0) return items;
  const power = powerName(telling.mover);
  if (telling.before.isCombatStep) return [item(10, 'aa1940.chronicle-quiet', { power })];
  const hasMoved = telling.events.some((event) => event.kind === 'moved' || event.kind === 'placed');
  return [item(10, hasMoved ? 'aa1940.chronicle-regroups' : 'aa1940.chronicle-waits', { power })];
}

function itemOn(telling: Telling, event: Event): ChronicleItem | undefined {
  const values = {
    power: powerName(telling.mover),
    place: 'place' in event && event.place ? placeName(event.place) : null,
  };
  switch (event.kind) {
    case 'war':
      return item(85, 'aa1940.chronicle-war', { ...values, enemy: powerName(event.enemy) });
    case 'neutral-attacked': {
      const side = sideName(otherSide(telling.before.side));
      return event.wasStrict ? item(70, 'aa1940.chronicle-neutrals-turn', { ...values, side }) : undefined;
    }
    case 'scrambled':
      return item(35, 'aa1940.chronicle-scramble', {
        power: powerName(event.power),
        base: placeName(event.base),
        zone: placeName(event.zone),
      });
    case 'raid': {
      const isHit = event.strikes.some((strike) => strike.damage > 0);
      return item(40, isHit ? 'aa1940.chronicle-raid' : 'aa1940.chronicle-raid-fails', values);
    }
    case 'battle':
      return battleItem(telling, event);
    case 'landing-failed':
      return item(45, 'aa1940.chronicle-landing-fails', values);
    case 'hand-over':
      return handOverItem(telling, event);
    case 'raised':
      return event.rule === 'L12'
        ? item(75, 'aa1940.chronicle-rising', { ...values, power: powerName(event.power) })
        : undefined;
    case 'convoy':
      return event.loss > 0 ? item(30, 'aa1940.chronicle-convoy', values) : undefined;
    case 'claim':
    case 'claim-lapsed':
    case 'victory':
      return item(SIDE_NEWS[event.kind].weight, SIDE_NEWS[event.kind].code, { side: sideName(event.side) });
    default:
      return undefined;
  }
}

/** A battle that takes its territory is told with the hand-over. */
function battleItem(
  { world, mover }: Telling,
  { place, result, defenders, survivors }: BattleEvent,
): ChronicleItem | undefined {
  const isSea = world.isSea(place);
  if (!isSea && result === 'won' && countOf(pooled(survivors), LAND) > 0) return undefined;
  const values = { power: powerName(mover), place: placeName(place), enemies: Object.keys(defenders).map(holderName) };
  return item(isSea ? 45 : 50, (isSea ? AT_SEA : ON_LAND)[result], values);
}

function handOverItem(telling: Telling, event: HandOver): ChronicleItem | undefined {
  const { world, mover, events } = telling;
  const { place, from, to, why, capitalOf } = event;
  const city = world.space(place).victory_city ? named('city', place) : placeName(place);
  const values = {
    power: powerName(mover),
    place: placeName(place),
    enemy: holderName(from),
    owner: powerName(to),
    city,
  };
  if (why === 'returned') return undefined;
  if (why === 'claimed') return item(30, 'aa1940.chronicle-claimed', values);
  if (capitalOf === from) return item(80, 'aa1940.chronicle-capital-falls', values);
  if (capitalOf === to) return item(80, 'aa1940.chronicle-capital-freed', values);
  if (world.space(place).victory_city) return item(65, 'aa1940.chronicle-city', values);
  const battle = events.filter((each) => each.kind === 'battle').find((each) => each.place === place);
  const weight = battle ? 50 : 25;
  if (why === 'liberated' || why === 'in-trust') return item(weight, 'aa1940.chronicle-liberated', values);
  if (why === 'retaken') return item(weight, 'aa1940.chronicle-retaken', values);
  if (!battle) return item(weight, 'aa1940.chronicle-occupied', values);
  if (from === NEUTRAL) return item(weight, 'aa1940.chronicle-neutral-falls', values);
  return item(
    weight,
    countOf(battle.seaborne, LAND) > 0 ? 'aa1940.chronicle-landed' : 'aa1940.chronicle-taken',
    values,
  );
}
