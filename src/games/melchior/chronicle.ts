/** The public chronicle: who attacked where, who won and what fell. The figures belong to the logs. */

import { named, type Phrase, phrase, type Values } from '../../base/phrase.ts';
import type { ChronicleItem } from '../../kit/views.ts';
import { totalOf } from './counts.ts';
import type { BattleEvent, Event } from './events.ts';
import { NATIVES } from './position.ts';
import { theNation, thePlace } from './speech.ts';

/** The weight of each event that has a message of its own, `news-` and its type. */
const WEIGHTS: Partial<Record<Event['type'], number>> = {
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

export function verdictOf(winners: readonly string[]): Phrase {
  if (winners.length === 0) return phrase('melchior.news-no-winner');
  const nations = winners.map(theNation);
  return winners.length > 1
    ? phrase('melchior.news-shared-victory', { nations })
    : phrase('melchior.news-victory', { nation: nations[0] });
}

export function chronicleOf(events: readonly Event[]): ChronicleItem[] {
  const items = [...events.flatMap(itemsOf), ...worksOf(events)];
  return items.length > 0 ? items : [{ text: phrase('melchior.news-quiet'), weight: ROUTINE }];
}

function valuesOf(event: Event): Values {
  return {
    nation: 'nation' in event ? theNation(event.nation) : null,
    other: 'other' in event && event.other ? theNation(event.other) : null,
    ally: 'ally' in event ? theNation(event.ally) : null,
    place: 'place' in event ? thePlace(event.place) : null,
    places: 'places' in event ? event.places.map(thePlace) : null,
    person: 'person' in event ? event.person : null,
  };
}

function itemsOf(event: Event): ChronicleItem[] {
  const item = (code: string, weight: number): ChronicleItem[] => [{ text: phrase(code, valuesOf(event)), weight }];
  switch (event.type) {
    case 'battle':
      return battleItems(event);
    case 'game-over':
      return [{ text: verdictOf(event.winners), weight: VICTORY }];
    case 'war-ended':
      return item(`melchior.news-end-${event.how}`, WAR_ENDS);
    case 'taken':
      if (event.isCapital) return item('melchior.news-capital-falls', CAPITAL_FALLS);
      // A place won in battle is told with the battle.
      return event.wasFought ? [] : item('melchior.news-walkover', CAMPAIGN);
    default: {
      const weight = WEIGHTS[event.type];
      return weight === undefined ? [] : item(`melchior.news-${event.type}`, weight);
    }
  }
}

/** Each scene has two messages: `news-won-` and `news-lost-`, by how it went for the attacker. */
function sceneOf({ kind, battle }: BattleEvent): string {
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
  const loser = reckoning.winner === 'attacker' ? 'defender' : 'attacker';
  const regulars = aftermath[loser].filter(
    (_, index) => !['militia', 'natives'].includes(battle[loser].troops[index]?.kind ?? ''),
  );
  const refuge = regulars.find(({ retreatedTo }) => retreatedTo)?.retreatedTo;
  if (refuge) return phrase('melchior.news-retreat', { place: thePlace(refuge) });
  if (regulars.some(({ captured }) => totalOf(captured) > 0)) return phrase('melchior.news-surrender');
  return regulars.length > 0 && regulars.every(({ left }) => totalOf(left) === 0)
    ? phrase('melchior.news-wiped-out')
    : null;
}

function battleItems(event: BattleEvent): ChronicleItem[] {
  const { battle, reckoning, place, perils } = event;
  const story = phrase(`melchior.news-${reckoning.winner === 'attacker' ? 'won' : 'lost'}-${sceneOf(event)}`, {
    nation: theNation(battle.attacker.lead),
    other: theNation(battle.defender.lead),
    place: thePlace(place),
    person: battle.attacker.leader?.person ?? null,
  });
  const captives = perils
    .filter(({ isCaptured }) => isCaptured)
    .map(({ person, nation, isRuler }) => {
      const values = { person, nation: theNation(nation) };
      const text = isRuler ? phrase('melchior.news-ruler-captured', values) : phrase('melchior.news-captured', values);
      return { text, weight: isRuler ? CAPITAL_FALLS : CAMPAIGN };
    });
  return [{ text: phrase('melchior.news-battle', { story, sequel: sequelOf(event) }), weight: CAMPAIGN }, ...captives];
}

/** The routine lists that close a chronicle. */
function worksOf(events: readonly Event[]): ChronicleItem[] {
  return (['built', 'demolished'] as const).flatMap((type) => {
    const works = events.flatMap((event) =>
      event.type === type
        ? phrase('melchior.building-at', { building: named('building', event.building), place: thePlace(event.place) })
        : [],
    );
    return works.length > 0 ? { text: phrase(`melchior.news-${type}`, { works }), weight: ROUTINE } : [];
  });
}
