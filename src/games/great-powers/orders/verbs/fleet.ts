import { holderName, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { canSailTo } from '../../rules/holdings.ts';
import { isCount, isPlace } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** N1 */
export const fleet: Verb<'fleet'> = {
  words: { en: ['fleet'], ru: ['флот'], ko: ['함대', '파견', '함대 파견'] },
  stage: 'actions',
  read(line) {
    const sea = line.expect((term) => isPlace(term) && term.role !== 'from', phrase('great-powers.a-sea'));
    return { verb: 'fleet', squadrons: Number(line.take(isCount)?.id ?? 1), place: sea.id };
  },
  write: ({ squadrons, place }, out) => [out.verb, squadrons, out.destination(place)],
  restate: ({ squadrons: count, place }, { tables }) =>
    phrase('great-powers.order-fleet', { count, place: placeName(place), cost: count * tables.costs.squadron }),
  cost: ({ squadrons }, { costs }) => squadrons * costs.squadron,
  check({ now, power }, { place }) {
    if (!now.world.isSea(place)) refuse('great-powers.not-a-sea', { place: placeName(place) }, 'N1');
    if (canSailTo(now, place, power)) return;
    const seas = now.world.seas.filter((sea) => canSailTo(now, sea, power)).map(placeName);
    refuse('great-powers.sea-out-of-reach', { place: placeName(place), power: holderName(power), seas }, 'N1');
  },
};
