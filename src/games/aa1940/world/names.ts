/** The game's things as values of a phrase. */

import { type Counted, counted, type Named, only, type Phrase, phrase, unitName } from '../../../kit/index.ts';
import { GOODS, type Goods, type Target } from './pieces.ts';

/** A force for a message, with its units in the usual order. */
export function troops(goods: Goods | undefined): Counted {
  return counted(only(goods, GOODS));
}

export function targetName(target: Target): Named | Phrase {
  return target === 'factory' ? phrase('aa1940.factory') : unitName(target);
}
