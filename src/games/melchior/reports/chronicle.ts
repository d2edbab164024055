/** The public chronicle: who attacked where, who won and what fell. The figures belong to the logs. */

import type { ChronicleItem, Phrase } from '../../../kit/index.ts';
import { chronicled, holderName, opposite, phrase, placeName, sizeOf } from '../../../kit/index.ts';
import { isLevy } from '../rules/battle/battle.ts';
import { verdictOf } from '../rules/due.ts';
import type { BattleEvent, Event } from '../rules/events.ts';
import { buildingAt } from '../world/names.ts';
import { NATIVES } from '../world/pieces.ts';
import type { After } from './table.ts';

/** The weight of each event that has a message of its own, `news-` and its type. */
const WEIGHTS = {
  eliminated: 90,
  annexed: 70,
  razed: 65,
  war: 60,
  'war-joined': 60,
  liberated: 50,
  raided: 45,
  alliance: 40,
  'alliance-broken': 40,
  settled: 40,
  rebuilt: 25,
  abandoned: 20,
  freed: 20,
  transit: 15,
  restored: 15,
};
const VICTORY = 100;
const CAPITAL_FALLS = 80;
const WAR_ENDS = 70;
/** The deeds of a campaign weigh the same, so that they stay in the order that they were done. */
const CAMPAIGN = 50;
const ROUTINE = 10;

export function chronicleOf(events: readonly Event[]): ChronicleItem[] {
  const items = [...events.flatMap(itemsOf), ...worksOf(events)];
  return items.length > 0 ? items : [chronicled(ROUTINE, 'melchior.news-quiet')];
}

function isTold(event: Event): event is Event & { type: keyof typeof WEIGHTS } {
  return event.type in WEIGHTS;
}

function itemsOf(event: Event): ChronicleItem[] {
  if (event.type === 'battle') return battleItems(event);
  if (event.type === 'game-over') return [{ text: verdictOf(event.winners), weight: VICTORY }];
  const values = {
    nation: 'nation' in event ? holderName(event.nation) : null,
    other: 'other' in event && event.other ? holderName(event.other) : null,
    ally: 'ally' in event ? holderName(event.ally) : null,
    place: 'place' in event ? placeName(event.place) : null,
    places: 'places' in event ? event.places.map(placeName) : null,
    person: 'person' in event ? event.person : null,
  };
  if (isTold(event)) return [chronicled(WEIGHTS[event.type], `melchior.news-${event.type}`, values)];
  if (event.type === 'war-ended') return [chronicled(WAR_ENDS, `melchior.news-end-${event.how}`, values)];
  if (event.type !== 'taken') return [];
  if (event.isCapital) return [chronicled(CAPITAL_FALLS, 'melchior.news-capital-falls', values)];
  // A place won in battle is told with the battle.
  return event.wasFought ? [] : [chronicled(CAMPAIGN, 'melchior.news-walkover', values)];
}

/** Each scene has two messages: `news-won-` and `news-lost-`, by how it went for the attacker. */
function sceneOf({ kind, battle }: BattleEvent): After<'news-won'> {
  if (kind !== 'attack') return kind;
  if (battle.ground.atSea) return 'sea';
  if (battle.crossing === 'landing') return 'landing';
  if (battle.storm) return 'storm';
  if (battle.defender.lead === NATIVES) return 'natives';
  const { troops } = battle.defender;
  if (troops.length === 0) return 'forts';
  return troops.every((troop) => troop.kind === 'militia') ? 'militia' : 'field';
}

function sequelOf({ battle, reckoning, aftermath }: BattleEvent): Phrase | null {
  const loser = opposite(reckoning.winner);
  const regulars = aftermath[loser].filter((_, index) => !isLevy(battle[loser].troops[index]));
  const refuge = regulars.find(({ retreatedTo }) => retreatedTo)?.retreatedTo;
  if (refuge) return phrase('melchior.news-retreat', { place: placeName(refuge) });
  if (regulars.some(({ captured }) => sizeOf(captured) > 0)) return phrase('melchior.news-surrender');
  const isWipedOut = regulars.length > 0 && regulars.every(({ left }) => sizeOf(left) === 0);
  return isWipedOut ? phrase('melchior.news-wiped-out') : null;
}

function battleItems(event: BattleEvent): ChronicleItem[] {
  const { battle, reckoning, place, perils } = event;
  const story = phrase(`melchior.news-${reckoning.winner === 'attacker' ? 'won' : 'lost'}-${sceneOf(event)}`, {
    nation: holderName(battle.attacker.lead),
    other: holderName(battle.defender.lead),
    place: placeName(place),
    person: battle.attacker.leader?.person ?? null,
  });
  const captives = perils
    .filter(({ isCaptured }) => isCaptured)
    .map(({ person, nation, isRuler }) => {
      const code = isRuler ? 'melchior.news-ruler-captured' : 'melchior.news-captured';
      return chronicled(isRuler ? CAPITAL_FALLS : CAMPAIGN, code, { person, nation: holderName(nation) });
    });
  return [chronicled(CAMPAIGN, 'melchior.news-battle', { story, sequel: sequelOf(event) }), ...captives];
}

/** The routine lists that close a chronicle. */
function worksOf(events: readonly Event[]): ChronicleItem[] {
  return (['built', 'demolished'] as const).flatMap((type) => {
    const works = events.flatMap((event) => (event.type === type ? buildingAt(event) : []));
    return works.length > 0 ? chronicled(ROUTINE, `melchior.news-${type}`, { works }) : [];
  });
}
