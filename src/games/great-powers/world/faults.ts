/** What a scenario's files must agree on, beyond each one's own shape. */

import { checkMap, type Faults, idsOf } from '../../../kit/index.ts';
import { NATIVES } from './pieces.ts';
import type { ScenarioFiles, Tables } from './scenario.ts';

export function checkScenario(files: ScenarioFiles, faults: Faults): void {
  const spaces = files.map.spaces.map(({ id, adjacent, type }, index) => ({
    id,
    neighbours: adjacent,
    isApart: type === 'wild',
    faults: faults.at('map', 'spaces', index),
  }));
  checkMap(spaces, 'adjacent');
  checkIds(files, faults);
  checkFamilies(files.powers, faults.at('powers'));
  checkFreedom(files.tables.source.militiaPower, faults.at('tables', 'source', 'militiaPower'));
  // The bases are made from the opening, so it can't rest on one.
  faults.at('opening', 'base').require(!('base' in files.opening), 'great-powers-faults.opening-base');
}

/** An order names a thing by its id alone, so no two share one. */
function checkIds({ map, powers }: ScenarioFiles, faults: Faults): void {
  for (const [index, { id }] of map.spaces.entries()) {
    faults.at('map', 'spaces', index, 'id').require(id !== NATIVES, 'great-powers-faults.id-taken', { id });
  }
  const taken = new Set([NATIVES, ...idsOf(map.spaces)]);
  for (const list of ['powers', 'families'] as const) {
    for (const [index, { id }] of powers[list].entries()) {
      faults.at('powers', list, index, 'id').require(!taken.has(id), 'great-powers-faults.id-taken', { id });
      taken.add(id);
    }
  }
}

function checkFamilies({ powers, families }: ScenarioFiles['powers'], faults: Faults): void {
  for (const [index, { power }] of families.entries()) {
    const isKnown = idsOf(powers).includes(power);
    faults.at('families', index, 'power').require(isKnown, 'great-powers-faults.no-such-power', { power });
  }
  for (const [index, { id: power }] of powers.entries()) {
    const hasFamily = families.some((family) => family.power === power);
    faults.at('powers', index).require(hasFamily, 'great-powers-faults.no-family', { power });
  }
}

/** U3. Only the first gap is named, since the rest mostly follow from it. */
function checkFreedom(bands: Tables['militiaPower'], faults: Faults): void {
  for (let freedom = 0; freedom <= 100; freedom += 1) {
    const fitting = bands.filter((band) => band.minFreedom <= freedom && freedom <= band.maxFreedom);
    if (!faults.require(fitting.length === 1, 'great-powers-faults.freedom-band', { freedom })) return;
  }
}
