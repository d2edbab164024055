/** What the game's things are called, and how they stand in a phrase. */

import { type Counted, counted, holderName, type Name, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import { type Force, flagOf, numberOf, type Troop, type Work } from './pieces.ts';

export const UNIT_NAMES: Readonly<Record<Troop, Name>> = {
  guard: {
    en: 'guard',
    enPlural: 'guards',
    ru: 'гвардия',
    ruCounted: ['гвардия', 'гвардии', 'гвардий'],
    ko: '친위대',
    aliases: ['personal guard', 'личная гвардия', '근위대'],
  },
  militia: {
    en: 'militia',
    ru: 'ополчение',
    ruCounted: ['ополченец', 'ополченца', 'ополченцев'],
    ko: '민병',
    aliases: ['mil', 'militias', 'ополчения', 'ополчений', '민병대'],
  },
  mercenary: {
    en: 'mercenary',
    enPlural: 'mercenaries',
    ru: 'наёмники',
    ruCounted: ['наёмник', 'наёмника', 'наёмников'],
    ko: '용병',
    aliases: ['merc', 'mercs'],
  },
  native: {
    en: 'native',
    enPlural: 'natives',
    ru: 'местные',
    ruCounted: ['местный отряд', 'местных отряда', 'местных отрядов'],
    ko: '토착군',
    aliases: ['туземец', 'туземцы', 'варвары'],
  },
};

export const NATIVES_NAME: Name = {
  en: 'Natives',
  ru: 'Местные',
  ko: '토착 세력',
  ruGender: 'pl',
  ruCases: { gen: 'Местных', dat: 'Местным', acc: 'Местных', ins: 'Местными', prep: 'Местных' },
};

export function armyName(id: string): Phrase {
  return phrase('great-powers.army', { power: holderName(flagOf(id)), number: numberOf(id) });
}

export function workName(work: Work): Phrase {
  return phrase(`great-powers.${work}`);
}

export function workAt(work: Work, place: string): Phrase {
  return phrase('great-powers.work-at', { work: workName(work), place: placeName(place) });
}

/** A force for a message, with its units in the usual order. */
export function troops({ guard, militia, mercenary, native }: Force): Counted {
  return counted({ guard, militia, mercenary, native });
}
