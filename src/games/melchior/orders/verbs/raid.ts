import { phrase, pickOne, placeName, refuse } from '../../../../kit/index.ts';
import { raidOn } from '../../rules/battle/engagement.ts';
import { mayRaid } from '../../rules/capacity.ts';
import { fight } from '../../rules/turn/combat.ts';
import { beatenBack, checkOpenStrait, checkSteps } from '../../rules/turn/movement.ts';
import type { Turn } from '../../rules/turn/turn.ts';
import { exact, percentOf } from '../../world/exact.ts';
import { armyKey } from '../../world/pieces.ts';
import { armyGroup, arrowFrom } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence, writeArmy, writePlace } from '../writing.ts';

/** P1 to P3. */
export const raid: Verb<'raid'> = {
  words: conjugated(
    'raid, plunder, pillage, loot',
    'разграбить, разграблять, грабить, ограбить, пограбить, разорить, разорять',
    '약탈, 습격',
  ),
  nouns: spelt('', 'налёт, набег, грабёж, разграбление, разорение', ''),
  cues: ['move', 'conclude'],
  read: (line) => ({ verb: 'raid', army: line.takeArmy(), place: line.takeOne('place') }),
  write: ({ army, place }, out) =>
    sentence(out, [writePlace(out, place), marked(out, 'with', writeArmy(out, army, 'армии'))]),
  restate: ({ army, place }) => phrase('melchior.said-raid', { army, place: placeName(place) }),
  plan: (itinerary, { army }) => itinerary.setOut(army),
  check(action, { army, place }) {
    const { turn, nation } = action;
    const { figures } = turn.world;
    const key = armyKey(nation, army);
    const { at, commander } = turn.ownArmy(nation, army);
    const steps = turn.world.isSea(at) ? figures.seaRaidSteps : figures.landRaidSteps;
    const victim = victimIn(turn, nation, at, place);
    checkSteps(turn, key, steps);
    checkOpenStrait(turn, nation, at, place);

    turn.march(key).steps += steps;
    turn.march(key).stopped = true;
    const engagement = raidOn(turn, key, place);
    if (engagement && fight(turn, engagement).reckoning.winner === 'defender') beatenBack(action, at, place, 'P3');
    const bonus = turn.perkOf(commander)?.lootPct ?? 0;
    const loot = percentOf(exact(figures.lootPerSize).times(turn.sizeOf(place)), exact(bonus).plus(100));
    turn.credit(nation, phrase('melchior.money-loot', { place: placeName(place) }), loot);
    turn.space(place).raided = true;
    turn.record({ type: 'raided', nation, other: victim, place });
  },
  offerAt: (at, turn) =>
    turn.armiesAt(at).map((army) => {
      const raids = turn.situation.world.neighbours(at).map((place) => ({ verb: 'raid', army, place }) as const);
      const targets = raids
        .filter((order) => turn.allows(order))
        .map((order) => ({ text: turn.lineOf(order), label: placeName(order.place), place: order.place }));
      const parts = [pickOne(phrase('kit.pick-target'), targets)];
      return { title: phrase('melchior.tap-raid'), group: armyGroup(army), parts };
    }),
  arrows: ({ army, place }, situation, seat) => arrowFrom(situation, seat, army, [place]),
};

/** Refuses a place that can't be raided from there. */
function victimIn(turn: Turn, nation: string, from: string, place: string): string {
  const { world } = turn;
  const { owner, raided } = turn.space(place);
  const values = { place: placeName(place) };
  if (!mayRaid(turn, nation)) refuse('melchior.raid-barred', {}, 'P1');
  const isTarget = owner !== undefined && owner !== nation && world.isPlayer(owner) && turn.isHome(owner, place);
  if (!isTarget) refuse('melchior.raid-target', values, 'P1');
  if (turn.areAllies(nation, owner) || turn.areEnemies(nation, owner)) refuse('melchior.raid-relation', values, 'P1');
  if (raided) refuse('melchior.raid-again', values, 'P1');
  const isOverland = world.isProvince(from) && world.isProvince(place);
  const isNear = world.adjoins(from, place) && (isOverland || world.isSea(from));
  return isNear ? owner : refuse('melchior.raid-far', { ...values, from: placeName(from) }, 'P2');
}
