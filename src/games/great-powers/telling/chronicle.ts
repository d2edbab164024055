import { phrase, type Values } from '../../../base/phrase.ts';
import type { ChronicleItem } from '../../../kit/views.ts';
import { type Battle, type Division, type EventOf, eventsOf, type GameEvent, type SeaBattle } from '../events.ts';
import { armyName, familyName, motionText, placeName, powerName } from '../mentions.ts';
import { flagOf, type Position, powerOf, provinceOf } from '../position.ts';
import { endOf } from '../routes.ts';
import { allegianceOf, isSea, type World } from '../world.ts';

/** The events that are told just by who and where. */
const TIDINGS = {
  annexed: ['great-powers.news-annexed', 70],
  sphered: ['great-powers.news-sphered', 55],
  'capital-moved': ['great-powers.news-capital-moved', 80],
  'sea-taken': ['great-powers.news-sea-taken', 30],
  revolted: ['great-powers.news-revolted', 45],
  'still-in-revolt': ['great-powers.news-still-in-revolt', 44],
  seceded: ['great-powers.news-seceded', 72],
  invaded: ['great-powers.news-invaded', 75],
} as const;

const CONQUESTS = {
  besieged: ['great-powers.news-besieged', 48],
  occupied: ['great-powers.news-occupied', 49],
  freed: ['great-powers.news-freed', 49],
} as const;

const WORKS = {
  road: 'great-powers.news-roads',
  temple: 'great-powers.news-temples',
  port: 'great-powers.news-ports',
  post: 'great-powers.news-posts',
  games: 'great-powers.news-games',
} as const;

function item(code: string, weight: number, values?: Values): ChronicleItem {
  return { text: phrase(code, values), weight };
}

export function chronicleOf(world: World, before: Position, events: readonly GameEvent[]): ChronicleItem[] {
  const told = events.filter((event) => event.kind !== 'marched' || !hasSequel(events, event.army));
  return [...told.flatMap((event) => itemsOf(world, before, event)), ...guardItems(events), ...workItems(events)];
}

/** A march that ends in a siege, a conquest or a suppression is told by that. */
function hasSequel(events: readonly GameEvent[], army: string): boolean {
  return events.some((event) => {
    if (event.kind === 'suppressed') return event.army === army && !event.atOnce;
    return event.kind in CONQUESTS && 'army' in event && event.army === army;
  });
}

function itemsOf(world: World, before: Position, event: GameEvent): ChronicleItem[] {
  switch (event.kind) {
    case 'annexed':
    case 'sphered':
    case 'capital-moved':
    case 'sea-taken':
    case 'revolted':
    case 'still-in-revolt':
    case 'seceded':
    case 'invaded': {
      const [code, weight] = TIDINGS[event.kind];
      return [item(code, weight, { power: powerName(event.power), place: placeName(event.place) })];
    }
    case 'besieged':
    case 'occupied':
    case 'freed':
      return [conquestItem(before, event)];
    case 'power-fell':
      return [item('great-powers.news-power-fell', 90, { power: powerName(event.power) })];
    case 'paid': {
      const isAbroad = allegianceOf(world, event.family) !== allegianceOf(world, event.payee);
      const values = { family: familyName(event.family), payee: familyName(event.payee), amount: event.amount };
      return [item(isAbroad ? 'great-powers.news-paid-abroad' : 'great-powers.news-paid', 25, values)];
    }
    case 'auction':
      return [auctionItem(event)];
    case 'council':
      return event.divisions.flatMap((division) => divisionItems(event.power, division));
    case 'levied':
      return [
        item('great-powers.news-levied', 20, { power: powerName(event.power), places: event.places.map(placeName) }),
      ];
    case 'marched':
      return marchItems(world, event);
    case 'battle':
      return [battleItem(before, event)];
    case 'sea-battle':
      return [seaBattleItem(event)];
    case 'lost':
      return lossItems(event);
    case 'suppressed': {
      const code = event.atOnce ? 'great-powers.news-nipped' : 'great-powers.news-suppressed';
      return [item(code, 40, { army: armyName(event.army), place: placeName(event.place) })];
    }
    default:
      return [];
  }
}

function conquestItem(
  before: Position,
  { kind, army, commander, place }: EventOf<keyof typeof CONQUESTS>,
): ChronicleItem {
  const values = {
    army: armyName(army),
    family: familyName(commander),
    power: powerName(flagOf(army)),
    place: placeName(place),
  };
  const { owner, kind: people } = provinceOf(before, place);
  if (kind === 'occupied' && owner && powerOf(before, owner).capital === place) {
    return item('great-powers.news-capital-taken', 80, { ...values, owner: powerName(owner) });
  }
  const [code, weight] = CONQUESTS[kind];
  return item(kind === 'occupied' && people === 'barbarian' ? 'great-powers.news-tribe-subdued' : code, weight, values);
}

function auctionItem({ bids }: EventOf<'auction'>): ChronicleItem {
  if (bids.length === 0) return item('great-powers.news-no-auction', 10);
  const buyers = [...new Set(bids.filter((bid) => bid.won).map((bid) => bid.family))];
  const outbid = [...new Set(bids.map((bid) => bid.family))].filter((family) => !buyers.includes(family));
  return item('great-powers.news-auction', 22, { buyers: buyers.map(familyName), outbid: outbid.map(familyName) });
}

function divisionItems(power: string, { motion, result, remark }: Division): ChronicleItem[] {
  const council = { power: powerName(power), proposer: familyName(motion.by) };
  if (result === 'vetoed')
    return [item('great-powers.news-vetoed', 45, { ...council, motion: motionText(motion), remark })];
  if (result === 'rejected' && motion.type === 'ruler') {
    return [item('great-powers.news-coup-fails', 40, { ...council, family: familyName(motion.family) })];
  }
  if (result !== 'passed' || motion.type === 'levy') return [];
  if (motion.type === 'freedom') {
    return [item(motion.change > 0 ? 'great-powers.news-freedom-up' : 'great-powers.news-freedom-down', 30, council)];
  }
  const values = { ...council, family: familyName(motion.family) };
  if (motion.type === 'ruler') return [item('great-powers.news-ruler', 65, values)];
  if (motion.type === 'commander')
    return [item('great-powers.news-commander', 40, { ...values, army: armyName(motion.army) })];
  const code = motion.type === 'army' ? 'great-powers.news-army' : 'great-powers.news-governor';
  return [item(code, 35, { ...values, place: placeName(motion.place) })];
}

function marchItems(world: World, { army, commander, path, fought }: EventOf<'marched'>): ChronicleItem[] {
  if (fought || isSea(world, endOf(path))) return [];
  const code = path.some((place) => isSea(world, place)) ? 'great-powers.news-sailed' : 'great-powers.news-marched';
  const ends = { from: placeName(path[0] as string), to: placeName(endOf(path)) };
  return [item(code, 20, { army: armyName(army), family: familyName(commander), ...ends })];
}

function battleItem(before: Position, battle: Battle): ChronicleItem {
  const { attacker, defender, engagement, result, retreat } = battle;
  const isWon = result.winner === 'attacker';
  const values = {
    place: placeName(battle.place),
    army: armyName(attacker.army),
    family: familyName(attacker.commander),
    landing: engagement.isLanding,
    aftermath: retreat
      ? phrase('great-powers.news-retreat', { place: placeName(retreat) })
      : phrase('great-powers.news-no-retreat'),
  };
  if (defender) {
    const enemy = { enemy: armyName(defender.army), enemyFamily: familyName(defender.commander) };
    return item(isWon ? 'great-powers.news-attack-wins' : 'great-powers.news-attack-fails', 52, {
      ...values,
      ...enemy,
    });
  }
  const tribe = provinceOf(before, battle.place).kind === 'barbarian';
  return item(isWon ? 'great-powers.news-natives-beaten' : 'great-powers.news-natives-hold', 50, { ...values, tribe });
}

function seaBattleItem({ place, powers, result }: SeaBattle): ChronicleItem {
  const code = result.winner === 'attacker' ? 'great-powers.news-sea-won' : 'great-powers.news-sea-held';
  return item(code, 53, {
    place: placeName(place),
    attacker: powerName(powers.attacker),
    defender: powerName(powers.defender),
  });
}

function lossItems({ army, commander, cause, place, vanished }: EventOf<'lost'>): ChronicleItem[] {
  const values = { army: armyName(army), family: familyName(commander), place: placeName(place) };
  if (cause === 'drowned') return [item('great-powers.news-drowned', 60, values)];
  if (!vanished) return [];
  if (cause === 'attrition') return [item('great-powers.news-wasted', 42, values)];
  return cause === 'disbanded' || cause === 'recalled' ? [item('great-powers.news-disbanded', 25, values)] : [];
}

function guardItems(events: readonly GameEvent[]): ChronicleItem[] {
  const families = eventsOf(events, 'guard-created').map(({ family }) => familyName(family));
  return families.length > 0 ? [item('great-powers.news-guards', 30, { families })] : [];
}

/** The routine lists that close the chronicle. */
function workItems(events: readonly GameEvent[]): ChronicleItem[] {
  return Object.entries(WORKS).flatMap(([work, code]) => {
    const sites = eventsOf(events, 'built')
      .filter((event) => event.work === work)
      .map(({ place, family }) => phrase('great-powers.site', { place: placeName(place), family: familyName(family) }));
    return sites.length > 0 ? [item(code, 10, { sites })] : [];
  });
}
