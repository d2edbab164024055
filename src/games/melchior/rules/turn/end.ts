/** The end of a turn, in the order of T5. */

import { allBest, phrase, placeName } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { leastBy, pick } from '../../world/counts.ts';
import { added } from '../../world/exact.ts';
import { nationOfArmy, relationKey, slotOfArmy } from '../../world/pieces.ts';
import { closeBooks, drawOffer } from './economy.ts';
import { holdGreyProvinces, liftOccupation } from './occupation.ts';
import { huntPirates, robMerchants } from './piracy.ts';
import type { Turn } from './turn.ts';
import { freeCaptives, judgeWars } from './wars.ts';

export function endTurn(turn: Turn): void {
  const { position, world } = turn;
  huntPirates(turn);
  const robbed = robMerchants(turn);
  for (const nation of turn.players()) closeBooks(turn, nation, robbed[nation] ?? 0);
  holdGreyProvinces(turn);
  judgeWars(turn);
  for (const nation of world.states) {
    if (!turn.nation(nation).out && turn.provincesOwned(nation).length === 0) eliminate(turn, nation);
  }
  for (const nation of world.states.filter((each) => !turn.isAtWar(each))) recover(turn, nation);
  expireTreaties(turn);
  for (const key of Object.keys(position.armies).sort()) bringHome(turn, key);

  const winners = winnersOf(turn);
  if (winners) {
    position.winners = winners;
    turn.record({ type: 'game-over', winners });
    return;
  }
  for (const nation of turn.players()) drawOffer(turn, nation);
  position.turn += 1;
}

function dismissArmies(turn: Turn, nation: string): void {
  for (const key of turn.armiesOf(nation)) turn.dismiss(nation, key, turn.army(key).units);
}

/** V1. */
function eliminate(turn: Turn, nation: string): void {
  turn.nation(nation).out = true;
  turn.nation(nation).transit = {};
  turn.record({ type: 'eliminated', nation });
  dismissArmies(turn, nation);
  for (const space of turn.world.spaces) {
    turn.dismiss(nation, space, turn.stationed(nation, space));
    if (turn.space(space).occupier === nation) liftOccupation(turn.space(space));
  }
  for (const other of turn.world.states) {
    delete turn.position.relations[relationKey(nation, other)];
    delete turn.nation(other).transit[nation];
    freeCaptives(turn, nation, other);
  }
}

/** E5, L2, Y4. */
function recover(turn: Turn, nation: string): void {
  const state = turn.nation(nation);
  state.weariness = Math.max(0, added(state.weariness, -turn.world.figures.recovery));
  for (const province of turn.provincesOwned(nation)) delete turn.space(province).militiaSpent;
  if (!turn.world.isPlayer(nation)) dismissArmies(turn, nation);
}

function expireTreaties({ position }: Turn): void {
  const { turn, relations, nations } = position;
  position.relations = pick(relations, (_, relation) => relation.state !== 'truce' || relation.until > turn);
  for (const nation of Object.values(nations)) nation.transit = pick(nation.transit, (_, until) => until > turn);
}

/** D8. */
function bringHome(turn: Turn, key: string): void {
  const nation = nationOfArmy(key);
  const army = turn.army(key);
  const from = army.at;
  if (turn.world.isSea(from) || (turn.controller(from) !== undefined && turn.mayEnter(nation, from))) return;
  const refuge = leastBy(turn.placesControlled(nation), (place) => turn.world.distance(from, place));
  if (refuge === undefined) return;
  army.at = refuge;
  const values = { army: slotOfArmy(key), from: placeName(from), to: placeName(refuge) };
  turn.notify(nation, phrase('melchior.note-stranded', values));
}

/** V2. Nothing while the game goes on. */
function winnersOf(now: Situation): string[] | undefined {
  const { victoryProvinces, lastTurn } = now.world.options;
  const players = now.players();
  const hegemons = players.filter((nation) => now.provincesOwned(nation).length >= victoryProvinces);
  if (hegemons.length === 0 && players.length > 1 && now.position.turn < lastTurn) return undefined;
  const largest = allBest(hegemons.length > 0 ? hegemons : players, (nation) => now.landsOf(nation));
  return allBest(largest, (nation) => now.nation(nation).money);
}
