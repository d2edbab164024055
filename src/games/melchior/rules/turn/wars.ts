/** How wars end (D6 to D8, K4). */

import { personName } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { greatestBy } from '../../world/counts.ts';
import { partiesTo, relationKey } from '../../world/pieces.ts';
import type { WarEnd } from '../events.ts';
import { cede, isInReach, liftOccupation } from './occupation.ts';
import type { Turn } from './turn.ts';

/** The enemy's provinces that a nation occupies, each with its city unless that is razed. */
function fullyOccupied(now: Situation, nation: string, enemy: string): string[] {
  const isHeld = (place: string): boolean => now.controller(place) === nation || now.space(place).razed === true;
  return now.provincesOwned(enemy).filter((province) => now.world.withCity(province).every(isHeld));
}

export function judgeWars(turn: Turn): void {
  const { position, world } = turn;
  for (const key of Object.keys(position.relations).sort()) {
    const war = position.relations[key];
    if (war?.state !== 'war') continue;
    const [a, b] = partiesTo(key);
    const isLastTurn = position.turn - war.since + 1 >= world.figures.warTurns;
    const [winner, how = 'draw'] = verdictOn(turn, a, b, isLastTurn) ?? [];
    if (winner) winWar(turn, winner, winner === a ? b : a, how);
    else if (isLastTurn) endWar(turn, a, b, how);
  }
}

/** D6: the first measure by which one side leads decides. */
function verdictOn(now: Situation, a: string, b: string, isLastTurn: boolean): [winner: string, WarEnd] | undefined {
  const { commanders, turn } = now.position;
  const holdsRuler = (nation: string, enemy: string): boolean =>
    Object.values(commanders).some((each) => each.ruler && each.nation === enemy && each.captor === nation);
  const holdsCapital = (nation: string, enemy: string): boolean => {
    const { capital } = now.nation(enemy);
    const { occupier, since = 0 } = capital === undefined ? {} : now.space(capital);
    return occupier === nation && (isLastTurn || since < turn);
  };
  const measures: [WarEnd, (nation: string, enemy: string) => number | boolean][] = [
    ['ruler', holdsRuler],
    ['capital', holdsCapital],
    ['provinces', (nation, enemy) => isLastTurn && fullyOccupied(now, nation, enemy).length],
  ];
  for (const [how, measure] of measures) {
    const lead = Number(measure(a, b)) - Number(measure(b, a));
    if (lead !== 0) return [lead > 0 ? a : b, how];
  }
  return undefined;
}

/** D7. */
function winWar(turn: Turn, winner: string, loser: string, how: WarEnd): void {
  const { annexLimit, claims } = turn.nation(winner);
  const occupied = fullyOccupied(turn, winner, loser);
  endWar(turn, winner, loser, how);
  const places: string[] = [];
  while (places.length < annexLimit) {
    const open = occupied.filter((province) => !places.includes(province) && isInReach(turn, winner, province, 0));
    const claimed = claims.find((province) => open.includes(province));
    const prize = claimed ?? greatestBy(open, (province) => turn.totalSize(turn.world.withCity(province)));
    if (prize === undefined) break;
    cede(turn, prize, winner);
    places.push(prize);
  }
  if (places.length > 0) turn.record({ type: 'annexed', nation: winner, other: loser, places });
}

/** D8. */
export function endWar(turn: Turn, nation: string, other: string, how: WarEnd): void {
  const { position } = turn;
  const key = relationKey(nation, other);
  const until = position.turn + turn.world.figures.truceTurns;
  position.relations[key] = { state: 'truce', until };
  turn.record({ type: 'war-ended', nation, other, how, until });
  for (const space of Object.values(position.spaces)) {
    if (space.owner && space.occupier && relationKey(space.owner, space.occupier) === key) liftOccupation(space);
  }
  freeCaptives(turn, nation, other);
}

export function freeCaptives(turn: Turn, a: string, b: string): void {
  for (const id of Object.keys(turn.position.commanders).sort()) {
    const commander = turn.commander(id);
    if (!commander.captor || relationKey(commander.nation, commander.captor) !== relationKey(a, b)) continue;
    delete commander.captor;
    turn.record({ type: 'freed', nation: commander.nation, person: personName(id, commander) });
  }
}
