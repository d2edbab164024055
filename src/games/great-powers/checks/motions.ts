/** Whether a motion can take effect: asked when it is tabled, and again when it is reached (D3). */

import { armyName, familyName, placeName, powerName } from '../mentions.ts';
import { armyOf, type Motion, type MotionOf, powerOf, provinceOf } from '../position.ts';
import { armiesOf, armyLimit, commandsOf, isVacant, provincesOf } from '../realm.ts';
import { allegianceOf } from '../world.ts';
import { notOurArmy, notOwnAndCalm, notOwned, type Objection, objection, type Standpoint } from './objection.ts';

export function motionObjection(at: Standpoint, motion: Motion): Objection | undefined {
  switch (motion.type) {
    case 'army':
      return foreignFamily(at, motion.family, 'A2') ?? armyObjection(at, motion) ?? tooManyCommands(at, motion.family);
    case 'commander':
      return (
        foreignFamily(at, motion.family, 'A5') ?? notOurArmy(at, motion.army, 'A5') ?? commanderObjection(at, motion)
      );
    case 'levy':
      return leviesObjection(at, motion.places);
    case 'governor':
      return (
        foreignFamily(at, motion.family, 'D4') ?? notOwned(at, motion.place, 'D4') ?? governorObjection(at, motion)
      );
    case 'ruler':
      return foreignFamily(at, motion.family, 'D4') ?? rulerObjection(at, motion.family);
    case 'freedom':
      return freedomObjection(at, motion.change);
  }
}

function foreignFamily({ world, power }: Standpoint, family: string, rule: string): Objection | undefined {
  if (allegianceOf(world, family) === power) return undefined;
  return objection('great-powers.foreign-family', [rule], { family: familyName(family), power: powerName(power) });
}

function armyObjection(at: Standpoint, { place }: MotionOf<'army'>): Objection | undefined {
  const { world, position, power } = at;
  const limit = armyLimit(world, position, power);
  const armies = armiesOf(position, power).length;
  if (armies >= limit) {
    const provinces = provincesOf(world, position, power).length;
    return objection('great-powers.army-limit', ['A1', 'A3'], { provinces, limit, armies });
  }
  const unfit = notOwnAndCalm(at, place, 'A2');
  if (unfit || isVacant(position, place)) return unfit;
  return objection('great-powers.not-vacant', ['A3'], { place: placeName(place) });
}

function tooManyCommands({ world, position }: Standpoint, family: string): Objection | undefined {
  const armies = commandsOf(position, family);
  if (armies.length < world.tables.armiesPerFamily) return undefined;
  return objection('great-powers.too-many-commands', ['A4'], {
    family: familyName(family),
    armies: armies.map(armyName),
  });
}

function commanderObjection(at: Standpoint, { army, family }: MotionOf<'commander'>): Objection | undefined {
  if (armyOf(at.position, army).commander !== family) return tooManyCommands(at, family);
  return objection('great-powers.already-commands', ['A5'], { family: familyName(family), army: armyName(army) });
}

function leviesObjection(at: Standpoint, places: readonly string[]): Objection | undefined {
  for (const [index, place] of places.entries()) {
    if (places.indexOf(place) < index)
      return objection('great-powers.levied-twice', ['U2'], { place: placeName(place) });
    const unfit = levyObjection(at, place);
    if (unfit) return unfit;
  }
  return undefined;
}

export function levyObjection(at: Standpoint, place: string): Objection | undefined {
  const unfit = notOwnAndCalm(at, place, 'U2');
  if (unfit) return unfit;
  const { population } = provinceOf(at.position, place);
  const least = at.world.tables.minLevyPopulation;
  if (population >= least) return undefined;
  return objection('great-powers.too-few-people', ['U9'], { place: placeName(place), population, least });
}

function governorObjection(
  { position, power }: Standpoint,
  { place, family }: MotionOf<'governor'>,
): Objection | undefined {
  const values = { place: placeName(place), family: familyName(family) };
  if (powerOf(position, power).capital === place) return objection('great-powers.capital-governor', ['D4'], values);
  if (provinceOf(position, place).governor !== family) return undefined;
  return objection('great-powers.already-governs', ['D4'], values);
}

function rulerObjection({ position, power }: Standpoint, family: string): Objection | undefined {
  if (powerOf(position, power).ruler !== family) return undefined;
  return objection('great-powers.already-rules', ['D4'], { family: familyName(family) });
}

function freedomObjection({ position, power }: Standpoint, change: number): Objection | undefined {
  const { freedom } = powerOf(position, power);
  return freedom === (change > 0 ? 100 : 0)
    ? objection('great-powers.freedom-at-limit', ['D4', 'G6'], { freedom })
    : undefined;
}
