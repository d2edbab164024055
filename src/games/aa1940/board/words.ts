/** The game's things as values of a phrase. */

import { type Counted, counted, type Named, named, type Phrase, phrase } from '../../../base/phrase.ts';
import { only } from '../../../kit/board/counts.ts';
import { GOODS, type Goods, type Holder, type Target } from './units.ts';

/** A force for a message, with its units in the usual order. */
export function troops(goods: Goods | undefined): Counted {
  return counted(only(goods, GOODS));
}

export function holderName(holder: Holder): Named {
  return named('holder', holder);
}

export function targetName(target: Target): Named | Phrase {
  return target === 'factory' ? phrase('aa1940.factory') : named('unit', target);
}
