/** The game's things as values of a phrase. */

import {
  mapValues,
  type Name,
  type Names,
  named,
  nameSchema,
  type Phrase,
  phrase,
  placeName,
  z,
} from '../../../kit/index.ts';
import type { Counts } from './counts.ts';
import { NATIVES } from './pieces.ts';
import type { ScenarioFiles } from './scenario.ts';

const NATIVES_NAME: Name = {
  en: 'Natives',
  ru: 'Туземцы',
  ko: '원주민',
  ruCases: { gen: 'туземцев', dat: 'туземцам', acc: 'туземцев', ins: 'туземцами', prep: 'туземцах' },
};

function namesIn(table: Readonly<Record<string, { name: Name }>>): Record<string, Name> {
  return mapValues(table, ({ name }) => name);
}

const peopleSchema = z.record(z.string(), z.object({ name: nameSchema.optional().catch(undefined) })).catch({});

/** The opening's characters, for the words of an edit. Reports take each one's name from the position. */
function peopleIn({ commanders }: ScenarioFiles['opening']): Record<string, Name> {
  const people = Object.entries(peopleSchema.parse(commanders));
  return Object.fromEntries(people.flatMap(([id, { name }]) => (name ? [[id, name]] : [])));
}

export function namesOf({ map, tables, units, opening }: ScenarioFiles): Names {
  return {
    seat: namesIn(map.nations),
    holder: { ...namesIn({ ...map.nations, ...map.aiStates }), [NATIVES]: NATIVES_NAME },
    place: namesIn(map.spaces),
    // Russian players count units by their codes: 3 СВ, 2 Луч.
    unit: mapValues(units.units, ({ name, abbr }): Name => ({ ruCounted: [abbr, abbr, abbr], ...name })),
    good: namesIn(tables.goods),
    building: namesIn(tables.buildings),
    terrain: namesIn(tables.terrain),
    weather: namesIn(tables.weather),
    perk: namesIn(tables.perks),
    tactic: namesIn(tables.tactics),
    person: peopleIn(opening),
  };
}

export function goodsList(goods: Readonly<Counts>): Phrase[] {
  const held = Object.entries(goods).filter(([, count]) => count > 0);
  return held.map(([good, count]) => phrase('melchior.goods', { good: named('good', good), count }));
}

export function buildingAt({ building, place }: { building: string; place: string }): Phrase {
  return phrase('melchior.building-at', { building: named('building', building), place: placeName(place) });
}
