import type { VNode } from 'preact';
import { groupBy } from '../../base/collections.ts';
import type { Offer } from '../../kit/offers.ts';
import type { Composer } from '../drafting/composer.ts';
import { Button } from './button.tsx';

interface Props {
  readonly offers: readonly Offer<string>[];
  readonly composer: Composer;
  /** On one line that scrolls sideways, to leave room for a question. */
  readonly isRow?: boolean;
}

/** Offers as buttons, those of a group under its name. */
export function OfferList({ offers, composer, isRow }: Props): VNode {
  return (
    <div class={isRow ? 'offers is-row' : 'offers'}>
      {[...groupBy(offers, ({ group }) => group)].map(([group, members]) => (
        <fieldset key={group} class="choices">
          {group && <legend>{group}</legend>}
          {members.map((offer, index) => (
            <Button key={index} onClick={() => composer.open(offer)}>
              {offer.title}
            </Button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
