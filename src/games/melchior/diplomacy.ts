/** The orders that take effect before anyone acts (T3, D1 to D5). */

import { dealt } from './counts.ts';
import { notAnotherPlayer } from './economy.ts';
import { cede } from './occupation.ts';
import type { OrderOf } from './order.ts';
import { type Army, armyKey, relationKey } from './position.ts';
import type { Realm } from './realm.ts';
import { theNation, thePlace } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';
import { endWar } from './wars.ts';

function notAnotherState(turn: Turn, nation: string, other: string, rule: string): Attempt {
  if (other !== nation && !turn.nation(other).out) return undefined;
  return setback(rule, 'melchior.no-such-state', { nation: theNation(other) });
}

/** Any standing relation bars a new war or alliance. */
function boundAlready(turn: Turn, nation: string, other: string, rule: string): Attempt {
  const relation = turn.relation(nation, other);
  if (!relation) return undefined;
  if (relation.state === 'truce')
    return setback(rule, 'melchior.in-truce', { nation: theNation(other), until: relation.until });
  return setback(rule, relation.state === 'war' ? 'melchior.at-war' : 'melchior.allied', { nation: theNation(other) });
}

function eitherAtWar(turn: Turn, nation: string, other: string): Attempt {
  const warring = [nation, other].find((each) => turn.isAtWar(each));
  return warring === undefined ? undefined : setback('D3', 'melchior.not-at-peace', { nation: theNation(warring) });
}

function sameTerms(a: readonly string[], b: readonly string[]): boolean {
  return a.toSorted().join() === b.toSorted().join();
}

function barToPeace(turn: Turn, nation: string, { nation: other, ceding }: OrderOf<'peace'>): Attempt {
  const values = { nation: theNation(other) };
  if (!turn.areEnemies(nation, other)) return setback('D5', 'melchior.not-at-war', values);
  if (!turn.world.isPlayer(other)) return ceding.length === 0 ? undefined : setback('D5', 'melchior.peace-ai', values);
  const ceded = [other, nation].map((party) => ceding.filter((place) => turn.provincesOwned(party).includes(place)));
  const foreign = ceding.find((place) => !ceded.flat().includes(place));
  if (foreign) return setback('D5', 'melchior.peace-foreign', { place: thePlace(foreign) });
  for (const [index, party] of [nation, other].entries()) {
    if ((ceded[index]?.length ?? 0) > turn.nation(party).annexLimit)
      return setback('D5', 'melchior.peace-limit', { nation: theNation(party) });
  }
  const isAgreed = turn
    .ordersOf(other, 'peace')
    .some((offer) => offer.nation === nation && sameTerms(offer.ceding, ceding));
  return isAgreed || turn.isRehearsal ? undefined : setback('D5', 'melchior.peace-unmet', values);
}

export function makePeace(turn: Turn, nation: string, order: OrderOf<'peace'>): Attempt {
  const { nation: other, ceding } = order;
  const terms = ceding.toSorted().join();
  // The other party's order, earlier in the turn, has already made this very peace.
  if (turn.used(other, `peace ${terms}`, nation) > 0) return undefined;
  const bar = barToPeace(turn, nation, order);
  if (bar) return bar;
  turn.use(nation, `peace ${terms}`, 1, other);
  endWar(turn, nation, other, 'treaty');
  const gains = [
    { nation, other },
    { nation: other, other: nation },
  ].map((gain) => ({ ...gain, places: ceding.filter((place) => turn.space(place).owner === gain.other) }));
  for (const gain of gains.filter(({ places }) => places.length > 0)) {
    for (const province of gain.places) cede(turn, province, gain.nation);
    turn.record({ type: 'annexed', ...gain });
  }
  return undefined;
}

export function ally(turn: Turn, nation: string, { nation: other }: OrderOf<'ally'>): Attempt {
  if (turn.used(other, 'alliance', nation) > 0) return undefined;
  const bar =
    notAnotherPlayer(turn, nation, other, 'D3') ??
    boundAlready(turn, nation, other, 'D3') ??
    eitherAtWar(turn, nation, other);
  if (bar) return bar;
  const isAgreed = turn.ordersOf(other, 'ally').some((offer) => offer.nation === nation);
  if (!isAgreed && !turn.isRehearsal) return setback('D3', 'melchior.ally-unmet', { nation: theNation(other) });
  turn.use(nation, 'alliance', 1, other);
  turn.position.relations[relationKey(nation, other)] = { state: 'alliance' };
  turn.record({ type: 'alliance', nation, other });
  return undefined;
}

export function breakAlliance(turn: Turn, nation: string, { nation: other }: OrderOf<'break'>): Attempt {
  if (!turn.areAllies(nation, other)) return setback('D3', 'melchior.not-allied', { nation: theNation(other) });
  const bar = eitherAtWar(turn, nation, other);
  if (bar) return bar;
  delete turn.position.relations[relationKey(nation, other)];
  turn.record({ type: 'alliance-broken', nation, other });
  return undefined;
}

export function grantTransit(turn: Turn, nation: string, { nation: other }: OrderOf<'transit'>): Attempt {
  if (turn.areEnemies(nation, other)) return setback('D4', 'melchior.at-war', { nation: theNation(other) });
  const bar = notAnotherState(turn, nation, other, 'D4');
  if (bar) return bar;
  const { transit } = turn.nation(nation);
  transit[other] = Math.max(transit[other] ?? 0, turn.position.turn + turn.world.figures.transitTurns - 1);
  turn.record({ type: 'transit', nation, other });
  return undefined;
}

export function declareWar(turn: Turn, nation: string, { nation: other }: OrderOf<'war'>): Attempt {
  const bar = notAnotherState(turn, nation, other, 'D1') ?? boundAlready(turn, nation, other, 'D1');
  if (bar) return bar;
  startWar(turn, nation, other);
  turn.record({ type: 'war', nation, other });
  // D2.
  for (const friend of turn.world.states.filter((each) => turn.areAllies(other, each))) {
    if (turn.areAllies(nation, friend) || turn.areEnemies(nation, friend)) continue;
    startWar(turn, nation, friend);
    turn.record({ type: 'war-joined', nation: friend, other: nation, ally: other });
  }
  return undefined;
}

function startWar(turn: Turn, nation: string, other: string): void {
  const key = armyKey(other, 1);
  const { position, world } = turn;
  if (!world.isPlayer(other) && !turn.isAtWar(other) && !position.armies[key]) {
    const army = stateArmy(turn, other);
    if (army) {
      position.armies[key] = army;
      turn.record({ type: 'gained', nation: other, units: { ...army.units } });
    }
  }
  position.relations[relationKey(nation, other)] = { state: 'war', since: position.turn };
  delete turn.nation(nation).transit[other];
  delete turn.nation(other).transit[nation];
}

/** Y3, Y4: the army that an AI state raises for a war. */
export function stateArmy(realm: Realm, state: string): Army | undefined {
  const { world } = realm;
  const places = realm.homePlaces(state);
  const size = Math.floor(realm.totalSize(realm.placesOwned(state)) / 2);
  const at = places.includes(world.homeOf(state)) ? world.homeOf(state) : places[0];
  return at === undefined || size === 0 ? undefined : { at, units: dealt(world.tables.aiArmy, size), losses: 0 };
}
