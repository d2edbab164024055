/** The board and the boxes in words. */

import type { Findings, Phrase, SpaceSurvey, Survey } from '../../../kit/index.ts';
import { byId, byKey, groupBy, holderName, named, notesOf, phrase, placeName, surveyed } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { counterName, nationName } from '../world/phrases.ts';
import { BOXES, type Counter, isReduced, SIDES } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';

export function survey(situation: Situation): Survey {
  return {
    ...byId(situation.world.spaces, (space) => spaceSurvey(situation, space)),
    ...byKey(BOXES, (box) => boxSurvey(situation, box)),
  };
}

function spaceSurvey(situation: Situation, space: Space): SpaceSurvey {
  const { id } = space;
  const holder = situation.occupant(id);
  const isClosed = situation.isClosed(id);
  const units = countersWithFactors(situation.world, situation.unitsIn(id));
  return surveyed({
    owner: isClosed ? null : situation.at(id).control,
    ground: [isClosed && phrase('paths-of-glory.survey-closed'), ...printedOn(situation.world, space)],
    // A neutral's forts are no one's concern yet, and would only lengthen a list.
    remarks: isClosed ? [] : remarksOn(situation, id),
    forces: holder ? [{ holder, units }] : [],
  });
}

/** What play changes in a space, besides its units and who controls it. */
export function remarksOn(situation: Situation, id: string): Phrase[] {
  if (situation.isDormant(id)) return [phrase('paths-of-glory.survey-closed')];
  const { fort, dig } = situation.at(id);
  const unsupplied = situation.unitsIn(id).filter((counter) => !situation.isSupplied(counter, id));
  const levels = SIDES.map((side) => situation.trenchOf(side, id)).filter((level) => level > 0);
  return notesOf(
    fort && phrase(`paths-of-glory.survey-fort-${fort}`, { strength: situation.world.space(id).fort ?? 0 }),
    ...levels.map((level) => phrase('paths-of-glory.remark-trench', { level })),
    dig !== undefined && phrase('paths-of-glory.survey-digging', { unit: counterName(dig) }),
    situation.position.action?.combat?.space === id && phrase('paths-of-glory.survey-attacked'),
    unsupplied.length > 0 && outOfSupply(unsupplied, situation.unitsIn(id)),
  );
}

function outOfSupply(unsupplied: readonly Counter[], all: readonly Counter[]): Phrase {
  if (unsupplied.length === all.length) return phrase('paths-of-glory.remark-unsupplied');
  return phrase('paths-of-glory.survey-some-unsupplied', { units: unsupplied.map(counterName) });
}

function printedOn(world: World, { id, nation, terrain, vp, port, source, near_east, dashed = {} }: Space): Findings {
  const restricted = Object.entries(dashed).flatMap(([to, users]) => (users === 'all' ? [] : [{ to, users }]));
  return [
    nation && world.has('nation', nation) && nationName(nation),
    named('terrain', terrain),
    world.isCapital(id) && phrase('paths-of-glory.survey-capital'),
    vp && phrase('paths-of-glory.survey-vp'),
    port && phrase('paths-of-glory.survey-port', { side: holderName(port) }),
    source && phrase('paths-of-glory.survey-source'),
    near_east && phrase('paths-of-glory.survey-near-east'),
    ...restricted.map(({ to, users }) =>
      phrase('paths-of-glory.survey-dashed', { place: placeName(to), nations: users.map(nationName) }),
    ),
  ];
}

function boxSurvey({ world, position }: Situation, box: (typeof BOXES)[number]): SpaceSurvey {
  const sides = SIDES.filter((side) => position[side][box].length > 0);
  const forces = sides.map((holder) => ({ holder, units: countersWithFactors(world, position[holder][box]) }));
  return { title: phrase(`paths-of-glory.row-${box}`), facts: [], forces };
}

/** Each with its combat, loss and movement factors, as its face shows them now. */
function countersWithFactors(world: World, counters: readonly Counter[]): Phrase[] {
  return [...groupBy(armiesFirst(world, counters), (counter) => counter)].map(([counter, { length: count }]) => {
    const { combat, loss, movement } = world.factors(counter);
    const values = {
      unit: counterName(counter),
      factors: `${combat}-${loss}-${movement}`,
      isReduced: isReduced(counter),
    };
    return phrase('paths-of-glory.survey-counter', { ...values, count: count > 1 ? count : null });
  });
}

export function armiesFirst(world: World, counters: readonly Counter[]): Counter[] {
  const isArmy = (counter: Counter): number => Number(world.isArmy(counter));
  return counters.toSorted((a, b) => isArmy(b) - isArmy(a) || world.rank(a) - world.rank(b));
}
