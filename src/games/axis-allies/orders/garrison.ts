/** What `garrison` is in both games: units that no other line may move. */

import { type Phrase, phrase, placeName, type Written } from '../../../kit/index.ts';
import type { Out } from './links.ts';
import { writeOptionalPlace } from './places.ts';
import type { Selection } from './units.ts';
import { restateSelection, writeSelection } from './written-units.ts';

export interface Garrison<Unit extends string = string> {
  readonly verb: 'garrison';
  readonly units: Selection<Unit>;
  readonly place: string;
}

export const GARRISON = {
  words: { en: ['garrison'], ru: ['гарнизон'], ko: ['주둔'] },
  help: phrase('axis-allies.help-garrison'),
  write: ({ units, place }: Garrison, out: Out): Written => [
    out.verb,
    writeSelection(out, units),
    writeOptionalPlace(out, place),
  ],
  restate: ({ units, place }: Garrison): Phrase =>
    phrase('axis-allies.order-garrison', { force: restateSelection(units), place: placeName(place) }),
};
