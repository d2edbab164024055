import { distinct, mapValues, only, optionalPlace, phrase, placeName } from '../../../../kit/index.ts';
import {
  pickForce,
  pickTravel,
  placeParts,
  readPlaceAfter,
  readSite,
  writeOptionalPlace,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import { levyGrounds } from '../../rules/plan/levies.ts';
import { mayPlace, placeGoods, roomIn, waitingFor } from '../../rules/plan/placement.ts';
import { troops } from '../../world/names.ts';
import { GOODS, type Good, isWork } from '../../world/pieces.ts';
import { readGoods, writeGoods } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** Section U. */
export const place: Verb<'place'> = {
  words: { en: ['place', 'deploy'], ru: ['разместить', 'размещаю'], ko: ['배치'] },
  help: phrase('aa1940.help-place'),
  read: (line) => ({
    verb: 'place',
    goods: readGoods(line),
    place: readSite(line),
    factory: line.done ? undefined : readPlaceAfter(line, 'from'),
  }),
  write: ({ goods, place, factory }, out) => [
    [out.verb, writeGoods(out, goods)],
    [writeOptionalPlace(out, place), writePlaceAfter(out, 'from', factory)],
  ],
  restate: ({ goods, place, factory }) =>
    phrase('aa1940.order-place', { force: troops(goods), place: placeName(place), factory: optionalPlace(factory) }),
  check: placeGoods,
  offer({ plan }, out) {
    if (!plan || plan.board.isCombatStep) return [];
    const sites = [...levyGrounds(plan.board), ...plan.factories().flatMap((id) => [id, ...plan.world.zonesBy(id)])];
    const goods = GOODS.filter((good) => plan.unplaced[good]);
    const parties = goods.map((unit) => {
      const near = isWork(unit) ? plan.board.territoriesOf(plan.mover) : distinct(sites);
      const ways = near.map((to) => ({ to, most: isWork(unit) ? undefined : roomIn(plan, to) }));
      return { unit, count: plan.unplaced[unit] ?? 0, ways: ways.filter(({ to }) => mayPlace(plan, unit, to)) };
    });
    const parts = [out.verb, ...pickTravel(out, '', parties, ({ to }) => writeOptionalPlace(out, to))];
    return [{ title: phrase('aa1940.tap-place-bought'), parts, opens: true }];
  },
  offerAt(place, { plan }, out) {
    if (!plan || plan.board.isCombatStep) return [];
    const fitting = GOODS.filter((good) => plan.unplaced[good] && mayPlace(plan, good, place));
    const goods = mapValues(only(waitingFor(plan, place), fitting), (count, good) =>
      Math.min(count, isWork(good as Good) ? 1 : roomIn(plan, place)),
    );
    return [
      {
        title: phrase('axis-allies.tap-place'),
        parts: [out.verb, pickForce(out, goods), ...placeParts(out, place)],
        opens: true,
      },
    ];
  },
};
