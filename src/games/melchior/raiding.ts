/** Raids (P1 to P4). */

import { phrase } from '../../base/phrase.ts';
import { fight } from './combat.ts';
import { raidOn } from './engagement.ts';
import { exact, percentOf } from './exact.ts';
import { closedStrait, lacksSteps, missingArmy } from './marching.ts';
import type { OrderOf } from './order.ts';
import { armyKey } from './position.ts';
import type { Realm } from './realm.ts';
import { thePlace } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';
import { notHome } from './works.ts';

export function mayRaid(realm: Realm, nation: string): boolean {
  const free = Object.values(realm.position.commanders).filter((each) => each.nation === nation && !each.captor);
  return realm.hasTrait(nation, 'raider') || free.some(({ perk }) => realm.world.perk(perk)?.raids);
}

export function barToRaid(turn: Turn, nation: string, key: string, place: string): Attempt {
  const { world } = turn;
  const { owner, raided } = turn.space(place);
  const { at } = turn.army(key);
  const values = { place: thePlace(place) };
  if (!mayRaid(turn, nation)) return setback('P1', 'melchior.raid-barred');
  if (owner === undefined || owner === nation || !world.isPlayer(owner) || !turn.isHome(owner, place)) {
    return setback('P1', 'melchior.raid-target', values);
  }
  if (turn.areAllies(nation, owner) || turn.areEnemies(nation, owner))
    return setback('P1', 'melchior.raid-relation', values);
  if (raided) return setback('P1', 'melchior.raid-again', values);
  const isOverland = world.isProvince(at) && world.isProvince(place);
  if (!world.adjoins(at, place) || !(isOverland || world.isSea(at))) {
    return setback('P2', 'melchior.raid-far', { ...values, from: thePlace(at) });
  }
  return lacksSteps(turn, key, raidSteps(turn, at)) ?? closedStrait(turn, nation, at, place);
}

function raidSteps({ world }: Realm, from: string): number {
  return world.isSea(from) ? world.figures.seaRaidSteps : world.figures.landRaidSteps;
}

export function raid(turn: Turn, nation: string, { army: slot, place }: OrderOf<'raid'>): Attempt {
  const key = armyKey(nation, slot);
  const bar = missingArmy(turn, nation, slot) ?? barToRaid(turn, nation, key, place);
  if (bar) return bar;
  const { at, commander } = turn.army(key);
  const march = turn.march(key);
  march.steps += raidSteps(turn, at);
  march.stopped = true;
  const engagement = raidOn(turn, key, place);
  if (engagement && fight(turn, engagement).reckoning.winner === 'defender') {
    return { ...setback('P3', 'melchior.beaten', { place: thePlace(place) }), haltedAt: at };
  }
  const bonus = turn.world.perk(commander && turn.commander(commander).perk)?.lootPct ?? 0;
  const loot = percentOf(exact(turn.world.figures.lootPerSize).times(turn.sizeOf(place)), exact(bonus).plus(100));
  turn.credit(nation, phrase('melchior.money-loot', { place: thePlace(place) }), loot);
  turn.space(place).raided = true;
  turn.record({ type: 'raided', nation, other: turn.space(place).owner as string, place });
  return undefined;
}

export function restoreOrder(turn: Turn, nation: string, { place }: OrderOf<'restore'>): Attempt {
  const abroad = notHome(turn, nation, place, 'P4');
  if (abroad) return abroad;
  if (!turn.space(place).raided) return setback('P4', 'melchior.not-raided', { place: thePlace(place) });
  if (turn.armiesOf(nation, place).length === 0)
    return setback('P4', 'melchior.no-army-there', { place: thePlace(place) });
  delete turn.space(place).raided;
  turn.record({ type: 'restored', nation, place });
  return undefined;
}
