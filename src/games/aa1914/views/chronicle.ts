/** The turn in a chronicler's words: who struck where, and what fell. The figures belong to the logs. */

import { phrase, type Values } from '../../../base/phrase.ts';
import type { ChronicleItem } from '../../../kit/views.ts';
import { pooled, sizeOf } from '../../axis-allies/force.ts';
import { placeName, powerName, sideName } from '../../axis-allies/report-parts.ts';
import { type Forces, type Power, TROOPS } from '../board/pieces.ts';
import { isolationIsOver } from '../board/position.ts';
import { powersOf } from '../combat/sharing.ts';
import type { ControlChange, Event, EventOf, LandBattle, SeaBattle } from '../turn/events.ts';
import { eventsOf, resultOf, type Telling } from './telling.ts';

const WEIGHT = {
  victory: 100,
  upheaval: 90,
  capital: 80,
  politics: 70,
  battle: 50,
  territory: 35,
  sea: 25,
  routine: 10,
};

const LAND_BATTLES = {
  win: 'aa1914.chronicle-land-won',
  hold: 'aa1914.chronicle-land-held',
  mutual: 'aa1914.chronicle-land-mutual',
  undecided: 'aa1914.chronicle-trenches',
} as const;

const SEA_BATTLES = {
  win: 'aa1914.chronicle-sea-won',
  hold: 'aa1914.chronicle-sea-held',
  mutual: 'aa1914.chronicle-sea-mutual',
  undecided: 'aa1914.chronicle-sea-undecided',
} as const;

const AMERICA_JOINS = {
  attacked: 'aa1914.chronicle-america-attacked',
  submarines: 'aa1914.chronicle-america-submarines',
  time: 'aa1914.chronicle-america-time',
} as const;

function item(weight: number, code: string, values?: Values): ChronicleItem[] {
  return [{ weight, text: phrase(code, values) }];
}

export function chronicleOf(telling: Telling): ChronicleItem[] {
  const items = [
    ...telling.events.flatMap((event) => [...fighting(telling, event), ...politics(telling, event)]),
    ...territories(telling),
    ...routine(telling),
  ];
  const isSilent = eventsOf(telling, 'orders')[0]?.lines.length === 0;
  const power = powerName(telling.mover);
  if (isSilent) items.push(...item(WEIGHT.routine, 'aa1914.chronicle-silent', { power }));
  if (items.length === 0) items.push(...item(WEIGHT.routine, 'aa1914.chronicle-quiet', { power }));
  return items.sort((a, b) => b.weight - a.weight);
}

function fighting(telling: Telling, event: Event): ChronicleItem[] {
  const power = powerName(telling.mover);
  switch (event.kind) {
    case 'land-battle':
      return landBattle(telling, event);
    case 'sea-battle':
      return seaBattle(telling, event);
    case 'minefield': {
      const code = sizeOf(pooled(event.lost)) > 0 ? 'aa1914.chronicle-mined' : 'aa1914.chronicle-mine-damage';
      const isHit = event.volleys.some((volley) => volley.hits > 0);
      return isHit ? item(WEIGHT.territory, code, { power, zone: placeName(event.zone) }) : [];
    }
    case 'landing-failed':
      return item(WEIGHT.territory, 'aa1914.chronicle-landing-failed', { power, place: placeName(event.place) });
    case 'u-boats':
      return event.amount > 0 ? item(WEIGHT.sea, 'aa1914.chronicle-u-boats', { power }) : [];
    default:
      return [];
  }
}

function politics(telling: Telling, event: Event): ChronicleItem[] {
  switch (event.kind) {
    case 'victory':
      return item(WEIGHT.victory, 'aa1914.chronicle-victory', { side: sideName(event.side) });
    case 'revolution':
      return item(WEIGHT.upheaval, 'aa1914.chronicle-revolution');
    case 'armistice-declined':
      return item(WEIGHT.politics, 'aa1914.chronicle-armistice-declined');
    case 'america-joins':
      return item(WEIGHT.politics, AMERICA_JOINS[event.cause]);
    case 'submarine-warfare':
      return declaration(telling);
    case 'mobilised':
      return mobilisation(telling, event);
    case 'interned':
      return item(WEIGHT.sea, 'aa1914.chronicle-interned', {
        power: powerName(telling.mover),
        place: placeName(event.place),
      });
    default:
      return [];
  }
}

function declaration({ world, before }: Telling): ChronicleItem[] {
  const provokes = world.options.usw_is_war && !isolationIsOver(world, before.position.round, before.position.turn);
  return [
    ...item(WEIGHT.politics, 'aa1914.chronicle-submarine-warfare'),
    ...(provokes ? item(WEIGHT.politics, 'aa1914.chronicle-america-declared') : []),
  ];
}

function mobilisation({ before, mover }: Telling, { place, power }: EventOf<'mobilised'>): ChronicleItem[] {
  const values = { place: placeName(place), sponsor: powerName(power) };
  if (before.areFriends(mover, power)) return item(WEIGHT.territory, 'aa1914.chronicle-minor-joins', values);
  return item(WEIGHT.politics, 'aa1914.chronicle-minor-resists', values);
}

function foes(telling: Telling, defenders: Forces): Values {
  return { power: powerName(telling.mover), enemies: powersOf(telling, defenders).map(powerName) };
}

/** The bloodier of two battles is told first. */
function bloodshed({ lost }: LandBattle | SeaBattle): number {
  return WEIGHT.battle + Math.min(sizeOf(pooled(lost)) / 4, 15);
}

function landBattle(telling: Telling, battle: LandBattle): ChronicleItem[] {
  const values = { ...foes(telling, battle.defenders), place: placeName(battle.place) };
  const result = resultOf(battle, telling.mover);
  const opensFront = result === 'undecided' && !telling.before.at(battle.place).contested;
  const story = phrase(opensFront ? 'aa1914.chronicle-invasion' : LAND_BATTLES[result], values);
  const text = battle.assault ? phrase('aa1914.chronicle-from-the-sea', { story }) : story;
  return [{ weight: bloodshed(battle), text }];
}

function seaBattle(telling: Telling, battle: SeaBattle): ChronicleItem[] {
  const result = resultOf(battle, telling.mover);
  const code = battle.rounds.length === 0 ? 'aa1914.chronicle-convoy-sunk' : SEA_BATTLES[result];
  return item(bloodshed(battle), code, { ...foes(telling, battle.defenders), zone: placeName(battle.zone) });
}

function territories(telling: Telling): ChronicleItem[] {
  const groups = new Map<string, { code: string; to: Power | null; places: string[] }>();
  const capitals: ChronicleItem[] = [];
  for (const change of eventsOf(telling, 'control')) {
    const { place, to } = change;
    const seated = telling.world.space(place).capital;
    if (seated && to && (to === seated || change.from === seated)) {
      const code = to === seated ? 'aa1914.chronicle-capital-freed' : 'aa1914.chronicle-capital-falls';
      const values = { place: placeName(place), power: powerName(to), loser: powerName(seated) };
      capitals.push(...item(WEIGHT.capital, code, values));
      continue;
    }
    const code = handoverCode(change);
    groups.set(`${code} ${to}`, { code, to, places: [...(groups.get(`${code} ${to}`)?.places ?? []), place] });
  }
  const handovers = [...groups.values()].flatMap(({ code, to, places }) =>
    item(WEIGHT.territory, code, { power: to && powerName(to), places: places.map(placeName) }),
  );
  return [...capitals, ...handovers];
}

function handoverCode({ to, by, cause }: ControlChange): string {
  if (to === null) return 'aa1914.chronicle-no-mans-land';
  if (by !== to) return cause === 'no-survivors' ? 'aa1914.chronicle-passes' : 'aa1914.chronicle-restored';
  if (cause === 'entry') return 'aa1914.chronicle-occupied';
  return cause === 'walk-out' ? 'aa1914.chronicle-abandoned' : 'aa1914.chronicle-passes';
}

function routine(telling: Telling): ChronicleItem[] {
  const { world, after, mover } = telling;
  const power = powerName(mover);
  const fought = new Set(eventsOf(telling, 'land-battle').map((battle) => battle.place));
  const list = (code: string, ids: readonly string[]): ChronicleItem[] => {
    const places = [...new Set(ids)].filter((id) => !fought.has(id)).map(placeName);
    return places.length > 0 ? item(WEIGHT.routine, code, { power, places }) : [];
  };
  const marches = eventsOf(telling, 'moved').filter(({ units }) => TROOPS.some((unit) => units[unit]));
  const goals = marches.map(({ path }) => path.at(-1) as string).filter((id) => !world.isSea(id));
  const beaches = eventsOf(telling, 'landed').map((landing) => landing.place);
  const fronts = goals.filter((id) => after.at(id).contested);
  return [...list('aa1914.chronicle-reinforced', fronts), ...list('aa1914.chronicle-disembarked', beaches)];
}
