/** The turn in a chronicler's words: who struck where, and what fell. The figures belong to the logs. */

import type { ChronicleItem, Named } from '../../../kit/index.ts';
import { chronicled, endOf, eventsOf, groupBy, phrase, placeName, seatName, sideName } from '../../../kit/index.ts';
import { headcount } from '../../axis-allies/index.ts';
import { isolationIsOver } from '../position/position.ts';
import type { ControlChange, Event, EventOf, LandBattle, SeaBattle } from '../rules/events.ts';
import { type Forces, TROOPS } from '../world/pieces.ts';
import { RESULT_WORDS, type Resolved, resultOf } from './resolved.ts';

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

const LAND_BATTLES = { win: 'land-won', hold: 'land-held', mutual: 'land-mutual', undecided: 'trenches' } as const;

export function chronicleOf(resolved: Resolved): ChronicleItem[] {
  const items = [
    ...resolved.events.flatMap((event) => [...fighting(resolved, event), ...politics(resolved, event)]),
    ...territories(resolved),
    ...routine(resolved),
  ];
  const isSilent = eventsOf(resolved.events, 'orders')[0]?.lines.length === 0;
  const power = seatName(resolved.mover);
  if (isSilent) items.push(chronicled(WEIGHT.routine, 'aa1914.chronicle-silent', { power }));
  if (items.length === 0 && !resolved.before.position.question)
    items.push(chronicled(WEIGHT.routine, 'aa1914.chronicle-quiet', { power }));
  return items.sort((a, b) => b.weight - a.weight);
}

function fighting(resolved: Resolved, event: Event): ChronicleItem[] {
  const power = seatName(resolved.mover);
  switch (event.kind) {
    case 'land-battle':
      return landBattle(resolved, event);
    case 'sea-battle':
      return seaBattle(resolved, event);
    case 'minefield': {
      const code = headcount(event.lost) > 0 ? 'aa1914.chronicle-mined' : 'aa1914.chronicle-mine-damage';
      const isHit = event.volleys.some((volley) => volley.hits > 0);
      return isHit ? [chronicled(WEIGHT.territory, code, { power, zone: placeName(event.zone) })] : [];
    }
    case 'landing-failed':
    case 'interned': {
      const weight = event.kind === 'interned' ? WEIGHT.sea : WEIGHT.territory;
      return [chronicled(weight, `aa1914.chronicle-${event.kind}`, { power, place: placeName(event.place) })];
    }
    case 'u-boats':
      return event.amount > 0 ? [chronicled(WEIGHT.sea, 'aa1914.chronicle-u-boats', { power })] : [];
    default:
      return [];
  }
}

function politics(resolved: Resolved, event: Event): ChronicleItem[] {
  switch (event.kind) {
    case 'victory':
      return [chronicled(WEIGHT.victory, 'aa1914.chronicle-victory', { side: sideName(event.side) })];
    case 'revolution':
      return [chronicled(WEIGHT.upheaval, 'aa1914.chronicle-revolution')];
    case 'armistice-declined':
      return [chronicled(WEIGHT.politics, 'aa1914.chronicle-armistice-declined')];
    case 'america-joins':
      return [chronicled(WEIGHT.politics, `aa1914.chronicle-america-${event.cause}`)];
    case 'submarine-warfare':
      return declaration(resolved);
    case 'mobilised':
      return mobilisation(resolved, event);
    default:
      return [];
  }
}

function declaration({ world, before }: Resolved): ChronicleItem[] {
  const provokes = world.options.usw_is_war && !isolationIsOver(world, before.position.round, before.position.turn);
  return [
    chronicled(WEIGHT.politics, 'aa1914.chronicle-submarine-warfare'),
    ...(provokes ? [chronicled(WEIGHT.politics, 'aa1914.chronicle-america-declared')] : []),
  ];
}

function mobilisation({ before, mover }: Resolved, { place, power }: EventOf<'mobilised'>): ChronicleItem[] {
  const values = { place: placeName(place), sponsor: seatName(power) };
  if (before.areFriends(mover, power)) return [chronicled(WEIGHT.territory, 'aa1914.chronicle-minor-joins', values)];
  return [chronicled(WEIGHT.politics, 'aa1914.chronicle-minor-resists', values)];
}

function foes(resolved: Resolved, defenders: Forces): { power: Named; enemies: Named[] } {
  return { power: seatName(resolved.mover), enemies: resolved.world.holdersOf(defenders).map(seatName) };
}

/** The bloodier of two battles is told first. */
function bloodshed({ lost }: LandBattle | SeaBattle): number {
  return WEIGHT.battle + Math.min(headcount(lost) / 4, 15);
}

function landBattle(resolved: Resolved, battle: LandBattle): ChronicleItem[] {
  const values = { ...foes(resolved, battle.defenders), place: placeName(battle.place) };
  const result = resultOf(battle, resolved.mover);
  const opensFront = result === 'undecided' && !resolved.before.at(battle.place).contested;
  const story = phrase(`aa1914.chronicle-${opensFront ? 'invasion' : LAND_BATTLES[result]}`, values);
  const text = battle.assault ? phrase('aa1914.chronicle-from-the-sea', { story }) : story;
  return [{ weight: bloodshed(battle), text }];
}

function seaBattle(resolved: Resolved, battle: SeaBattle): ChronicleItem[] {
  // A battle of many steps is told at its beginning and at its end.
  if (battle.isOpen && battle.earlierRounds !== undefined) return [];
  const result = resultOf(battle, resolved.mover);
  const isMassacre = battle.rounds.length === 0 && battle.earlierRounds === undefined;
  const ending = isMassacre ? 'convoy-sunk' : (`sea-${RESULT_WORDS[result]}` as const);
  const story = battle.isOpen ? 'sea-open' : ending;
  const values = { ...foes(resolved, battle.defenders), zone: placeName(battle.zone) };
  return [chronicled(bloodshed(battle), `aa1914.chronicle-${story}`, values)];
}

type Handover = `aa1914.chronicle-${'no-mans-land' | 'passes' | 'restored' | 'occupied' | 'abandoned'}`;

function territories(resolved: Resolved): ChronicleItem[] {
  const capitals: ChronicleItem[] = [];
  const others: ControlChange[] = [];
  for (const change of eventsOf(resolved.events, 'control')) {
    const { place, from, to } = change;
    const seated = resolved.world.space(place).capital;
    if (seated && to && (to === seated || from === seated)) {
      const values = { place: placeName(place), power: seatName(to), loser: seatName(seated) };
      const fate = to === seated ? 'freed' : 'falls';
      capitals.push(chronicled(WEIGHT.capital, `aa1914.chronicle-capital-${fate}`, values));
    } else others.push(change);
  }
  const handovers = [...groupBy(others, (change) => `${handoverCode(change)} ${change.to}`).values()].map((group) => {
    const [{ to }, places] = [group[0], group.map(({ place }) => placeName(place))];
    return chronicled(WEIGHT.territory, handoverCode(group[0]), { power: to && seatName(to), places });
  });
  return [...capitals, ...handovers];
}

function handoverCode({ to, by, cause }: ControlChange): Handover {
  if (to === null) return 'aa1914.chronicle-no-mans-land';
  if (by !== to) return cause === 'no-survivors' ? 'aa1914.chronicle-passes' : 'aa1914.chronicle-restored';
  if (cause === 'entry') return 'aa1914.chronicle-occupied';
  return cause === 'walk-out' ? 'aa1914.chronicle-abandoned' : 'aa1914.chronicle-passes';
}

function routine(resolved: Resolved): ChronicleItem[] {
  const { world, after, mover } = resolved;
  const power = seatName(mover);
  const fought = new Set(eventsOf(resolved.events, 'land-battle').map((battle) => battle.place));
  const list = (code: `aa1914.chronicle-${'reinforced' | 'disembarked'}`, ids: readonly string[]): ChronicleItem[] => {
    const places = [...new Set(ids)].filter((id) => !fought.has(id)).map(placeName);
    return places.length > 0 ? [chronicled(WEIGHT.routine, code, { power, places })] : [];
  };
  const marches = eventsOf(resolved.events, 'moved').filter(({ units }) => TROOPS.some((unit) => units[unit]));
  const goals = marches.map(({ path }) => endOf(path)).filter((id) => !world.isSea(id));
  const beaches = eventsOf(resolved.events, 'landed').map((landing) => landing.place);
  const fronts = goals.filter((id) => after.at(id).contested);
  return [...list('aa1914.chronicle-reinforced', fronts), ...list('aa1914.chronicle-disembarked', beaches)];
}
