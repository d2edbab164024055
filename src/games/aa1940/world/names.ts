/** The game's things as values of a phrase. */

import {
  type Counted,
  counted,
  type Name,
  type Named,
  named,
  only,
  type Phrase,
  phrase,
  unitName,
} from '../../../kit/index.ts';
import { type BoardId, GOODS, type Goods, type Target } from './pieces.ts';

export const NEUTRAL_NAME: Name = {
  en: 'Neutrals',
  ru: 'Нейтралы',
  ko: '중립국',
  enThe: true,
  ruCases: { gen: 'нейтралов', dat: 'нейтралам', acc: 'нейтралов', ins: 'нейтралами', prep: 'нейтралах' },
};

export const BOARD_NAMES: Readonly<Record<BoardId, Name>> = {
  europe: { en: 'Europe', ru: 'Европа', ko: '유럽' },
  pacific: {
    en: 'Pacific',
    ru: 'Тихий океан',
    ko: '태평양',
    enThe: true,
    ruOn: true,
    ruCases: {
      gen: 'Тихого океана',
      dat: 'Тихому океану',
      acc: 'Тихий океан',
      ins: 'Тихим океаном',
      prep: 'Тихом океане',
    },
  },
};

/** A force for a message, with its units in the usual order. */
export function troops(goods: Goods | undefined): Counted {
  return counted(only(goods, GOODS));
}

/** G23: a power with one economy lends it its name. */
export function economyName(id: string): Named {
  return named('economy', id);
}

export function targetName(target: Target): Named | Phrase {
  return target === 'factory' ? phrase('aa1940.factory') : unitName(target);
}
