import type { ChronicleItem, Named, Phrase } from '../../../kit/index.ts';
import { chronicled, distinct, endOf, eventsOf, holderName, phrase, placeName, seatName } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { outcome } from '../rules/due.ts';
import type { Battle, Command, Division, Event, EventOf, SeaBattle } from '../rules/events.ts';
import { motionText } from '../rules/politics/motions.ts';
import { armyName } from '../world/names.ts';
import { flagOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

/** The weights of the events that are told just by who and where. */
const TIDINGS = {
  annexed: 70,
  sphered: 55,
  'capital-moved': 80,
  'sea-taken': 30,
  revolted: 45,
  'still-in-revolt': 44,
  seceded: 72,
  invaded: 75,
};

const CONQUESTS = { besieged: 48, occupied: 49, freed: 49 };

/** `before` is missing for the game's start. */
export function chronicle(before: Situation | undefined, after: Situation, events: readonly Event[]): ChronicleItem[] {
  const { order } = after.position;
  if (!before) return [chronicled(50, 'great-powers.news-opening', { powers: order.map(holderName) })];
  const told = events.filter((event) => event.kind !== 'marched' || !hasSequel(events, event.army));
  const items = [...told.flatMap((event) => itemsOf(before, event)), ...guardItems(events), ...workItems(events)];
  const verdict = outcome(after)?.verdict;
  if (verdict) items.push(chronicled(100, 'great-powers.news-end', { verdict }));
  const powers = order.filter((power) => after.power(power).motions.length > 0).map(holderName);
  if (powers.length > 0) items.push(chronicled(10, 'great-powers.news-councils', { powers }));
  return items.length > 0 ? items : [chronicled(10, 'great-powers.news-quiet')];
}

/** A march that ends in a siege, a conquest or a suppression is told by that. */
function hasSequel(events: readonly Event[], army: string): boolean {
  return events.some((event) => {
    if (event.kind === 'suppressed') return event.army === army && !event.atOnce;
    return event.kind in CONQUESTS && 'army' in event && event.army === army;
  });
}

function isOfKinds<Kind extends Event['kind']>(event: Event, kinds: Record<Kind, number>): event is EventOf<Kind> {
  return event.kind in kinds;
}

function itemsOf(before: Situation, event: Event): ChronicleItem | ChronicleItem[] {
  if (isOfKinds(event, CONQUESTS)) return conquestItem(before, event);
  if (isOfKinds(event, TIDINGS)) {
    const values = { power: holderName(event.power), place: placeName(event.place) };
    return chronicled(TIDINGS[event.kind], `great-powers.news-${event.kind}`, values);
  }
  switch (event.kind) {
    case 'power-fell':
      return chronicled(90, 'great-powers.news-power-fell', { power: holderName(event.power) });
    case 'paid': {
      const isAbroad = before.world.powerOf(event.family) !== before.world.powerOf(event.payee);
      const values = { family: seatName(event.family), payee: seatName(event.payee), amount: event.amount };
      return chronicled(25, isAbroad ? 'great-powers.news-paid-abroad' : 'great-powers.news-paid', values);
    }
    case 'auction':
      return auctionItem(event);
    case 'council':
      return event.divisions.flatMap((division) => divisionItem(event.power, division) ?? []);
    case 'levied': {
      const values = { power: holderName(event.power), places: event.places.map(placeName) };
      return chronicled(20, 'great-powers.news-levied', values);
    }
    case 'marched':
      return marchItem(before.world, event) ?? [];
    case 'battle':
      return battleItem(before, event);
    case 'sea-battle':
      return seaBattleItem(event);
    case 'lost':
      return lossItem(event) ?? [];
    case 'suppressed': {
      const values = { army: armyName(event.army), place: placeName(event.place) };
      return chronicled(40, event.atOnce ? 'great-powers.news-nipped' : 'great-powers.news-suppressed', values);
    }
    default:
      return [];
  }
}

function commandNames({ army, commander }: Command): { army: Phrase; family: Named } {
  return { army: armyName(army), family: seatName(commander) };
}

function conquestItem(before: Situation, event: EventOf<keyof typeof CONQUESTS>): ChronicleItem {
  const { kind, army, place } = event;
  const values = { ...commandNames(event), power: holderName(flagOf(army)), place: placeName(place) };
  const { owner, kind: people } = before.province(place);
  if (kind === 'occupied' && owner && before.power(owner).capital === place) {
    return chronicled(80, 'great-powers.news-capital-taken', { ...values, owner: holderName(owner) });
  }
  const news = kind === 'occupied' && people === 'barbarian' ? 'tribe-subdued' : kind;
  return chronicled(CONQUESTS[kind], `great-powers.news-${news}`, values);
}

function auctionItem({ bids }: EventOf<'auction'>): ChronicleItem {
  if (bids.length === 0) return chronicled(10, 'great-powers.news-no-auction');
  const buyers = distinct(bids.filter((bid) => bid.won).map((bid) => bid.family));
  const outbid = distinct(bids.map((bid) => bid.family)).filter((family) => !buyers.includes(family));
  return chronicled(22, 'great-powers.news-auction', { buyers: buyers.map(seatName), outbid: outbid.map(seatName) });
}

function divisionItem(power: string, { motion, result, remark }: Division): ChronicleItem | undefined {
  const council = { power: holderName(power), proposer: seatName(motion.by) };
  if (result === 'vetoed' && remark) {
    return chronicled(45, 'great-powers.news-vetoed', { ...council, motion: motionText(motion), remark });
  }
  if (result === 'rejected' && motion.type === 'ruler') {
    return chronicled(40, 'great-powers.news-coup-fails', { ...council, family: seatName(motion.family) });
  }
  if (result !== 'passed' || motion.type === 'levy') return undefined;
  if (motion.type === 'freedom') {
    return chronicled(30, `great-powers.news-freedom-${motion.change > 0 ? 'up' : 'down'}`, council);
  }
  const values = { ...council, family: seatName(motion.family) };
  if (motion.type === 'ruler') return chronicled(65, 'great-powers.news-ruler', values);
  if ('army' in motion)
    return chronicled(40, 'great-powers.news-commander', { ...values, army: armyName(motion.army) });
  return chronicled(35, `great-powers.news-${motion.type}`, { ...values, place: placeName(motion.place) });
}

function marchItem(world: World, event: EventOf<'marched'>): ChronicleItem | undefined {
  const { path, fought } = event;
  if (fought || world.isSea(endOf(path))) return undefined;
  const values = { ...commandNames(event), from: placeName(path[0] as string), to: placeName(endOf(path)) };
  return chronicled(20, `great-powers.news-${path.some((place) => world.isSea(place)) ? 'sailed' : 'marched'}`, values);
}

function battleItem(before: Situation, battle: Battle): ChronicleItem {
  const { place, attacker, defender, engagement, result, retreat } = battle;
  const isWon = result.winner === 'attacker';
  const aftermath = retreat
    ? phrase('great-powers.news-retreat', { place: placeName(retreat) })
    : phrase('great-powers.news-no-retreat');
  const values = { place: placeName(place), ...commandNames(attacker), landing: engagement.isLanding, aftermath };
  if (defender) {
    const enemy = { enemy: armyName(defender.army), enemyFamily: seatName(defender.commander) };
    return chronicled(52, `great-powers.news-attack-${isWon ? 'wins' : 'fails'}`, { ...values, ...enemy });
  }
  const tribe = before.province(place).kind === 'barbarian';
  return chronicled(50, `great-powers.news-natives-${isWon ? 'beaten' : 'hold'}`, { ...values, tribe });
}

function seaBattleItem({ place, powers: { attacker, defender }, result }: SeaBattle): ChronicleItem {
  const values = { place: placeName(place), attacker: holderName(attacker), defender: holderName(defender) };
  return chronicled(53, `great-powers.news-sea-${result.winner === 'attacker' ? 'won' : 'held'}`, values);
}

function lossItem(event: EventOf<'lost'>): ChronicleItem | undefined {
  const { cause, place, vanished } = event;
  const values = { ...commandNames(event), place: placeName(place) };
  if (cause === 'drowned') return chronicled(60, 'great-powers.news-drowned', values);
  if (vanished && cause === 'attrition') return chronicled(42, 'great-powers.news-wasted', values);
  const wentHome = vanished && (cause === 'disbanded' || cause === 'recalled');
  return wentHome ? chronicled(25, 'great-powers.news-disbanded', values) : undefined;
}

function guardItems(events: readonly Event[]): ChronicleItem[] {
  const families = eventsOf(events, 'guard-created').map(({ family }) => seatName(family));
  return families.length > 0 ? [chronicled(30, 'great-powers.news-guards', { families })] : [];
}

/** The routine lists that close the chronicle. */
function workItems(events: readonly Event[]): ChronicleItem[] {
  return (['road', 'temple', 'port', 'post', 'games'] as const).flatMap((work) => {
    const sites = eventsOf(events, 'built')
      .filter((event) => event.work === work)
      .map(({ place, family }) => phrase('great-powers.site', { place: placeName(place), family: seatName(family) }));
    const code = work === 'games' ? 'great-powers.news-games' : (`great-powers.news-${work}s` as const);
    return sites.length > 0 ? chronicled(10, code, { sites }) : [];
  });
}
