import { countOf, phrase, refuse } from '../../../../kit/index.ts';
import { pickPurchase, standing } from '../../../axis-allies/index.ts';
import { troops } from '../../world/names.ts';
import { AIRCRAFT, LAND, SHIPS } from '../../world/pieces.ts';
import { readForce, writeGoods } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** L12 */
export const muster: Verb<'muster'> = {
  words: { en: ['muster'], ru: ['призыв'], ko: ['소집'] },
  help: phrase('aa1940.help-muster'),
  read: (line) => ({ verb: 'muster', force: readForce(line) }),
  write: ({ force }, out) => [out.verb, writeGoods(out, force)],
  restate: ({ force }) => phrase('aa1940.order-muster', { force: troops(force) }),
  topics: () => ['muster'],
  stand({ world, position }, { order: { force } }, seat) {
    const limit = world.musterOf(seat)?.ipc ?? refuse('aa1940.no-muster', {});
    if (countOf(force, SHIPS) > 0 || world.price(force) > limit) refuse('aa1940.muster-too-large', { limit });
    return position;
  },
  offer({ situation: { world, position }, seat }, out) {
    const objective = world.musterOf(seat);
    if (!objective || position.achieved.includes(objective.id)) return [];
    return [
      standing(phrase('aa1940.tap-muster'), [out.verb, pickPurchase(out, [...LAND, ...AIRCRAFT], objective.ipc)]),
    ];
  },
};
