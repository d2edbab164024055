/** The game's things as values of a phrase. */

import type { Name, Names } from '../../base/names.ts';
import { type Counted, counted, type Named, named, type Phrase, phrase } from '../../base/phrase.ts';
import { CITY, type Ground } from './battle.ts';
import type { Counts } from './counts.ts';
import type { Force } from './order.ts';
import { type Commander, NATIVES } from './position.ts';
import type { World } from './world.ts';

const NATIVES_NAME: Name = {
  en: 'Natives',
  ru: 'Туземцы',
  ko: '원주민',
  ruCases: { gen: 'туземцев', dat: 'туземцам', acc: 'туземцев', ins: 'туземцами', prep: 'туземцах' },
};

function namesIn(table: Readonly<Record<string, { name: Name }>>): Record<string, Name> {
  return Object.fromEntries(Object.entries(table).map(([id, { name }]) => [id, name]));
}

export function namesOf({ map, tables, files }: World): Names {
  // Russian players count units by their codes: 3 СВ, 2 Луч.
  const units = Object.entries(files.units.units).map(([id, { name, abbr }]) => [
    id,
    { ruCounted: [abbr, abbr, abbr], ...name },
  ]);
  const holder = namesIn({ ...map.nations, ...map.aiStates });
  return {
    seat: namesIn(map.nations),
    holder: { ...holder, [NATIVES]: NATIVES_NAME },
    place: namesIn(map.spaces),
    unit: Object.fromEntries(units),
    good: namesIn(tables.goods),
    building: namesIn(tables.buildings),
    terrain: namesIn(tables.terrain),
    weather: namesIn(tables.weather),
    perk: namesIn(tables.perks),
    tactic: namesIn(tables.tactics),
  };
}

export function thePlace(id: string): Named {
  return named('place', id);
}

export function theNation(id: string): Named {
  return named('holder', id);
}

export function theUnits(world: World, units: Readonly<Counts>): Counted {
  return counted(world.inOrder(units));
}

export function theGoods(goods: Readonly<Counts>): Phrase[] {
  const held = Object.entries(goods).filter(([, count]) => count > 0);
  return held.map(([good, count]) => phrase('melchior.goods', { good: named('good', good), count }));
}

export function theGround({ atSea, terrain }: Ground): Named | Phrase {
  if (atSea) return phrase('melchior.ground-sea');
  return terrain === CITY ? phrase('melchior.ground-city') : named('terrain', terrain);
}

export function theForce(force: Force): Phrase {
  if ('army' in force) return phrase('melchior.army', { army: force.army });
  return phrase('melchior.garrison', { place: thePlace(force.garrison) });
}

/** A moderator may add characters in mid-game, so their names travel with the position and not with the scenario. */
export function spellingsOf(id: string, { name = {} }: Pick<Commander, 'name'>): Pick<Name, 'en' | 'ru' | 'ko'> {
  if (typeof name === 'string') return { en: name, ru: name, ko: name };
  const fallback = name.en ?? name.ru ?? name.ko ?? id;
  return { en: fallback, ru: name.ru ?? fallback, ko: name.ko ?? fallback };
}

export function thePerson(id: string, commander: Pick<Commander, 'name'>): Phrase {
  return phrase('melchior.person', spellingsOf(id, commander));
}
