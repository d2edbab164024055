import { type Blank, distinct, oncePer, optionalPlace, phrase, pickCounts, placeName } from '../../../../kit/index.ts';
import {
  itemOf,
  type Out,
  type Party,
  pickGoal,
  placeParts,
  readPlaceAfter,
  readSite,
  type Way,
  writeOptionalPlace,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import { hasOwnDeck } from '../../rules/plan/carriers.ts';
import { economiesServing, mayPlace, placeGoods, roomIn } from '../../rules/plan/placement.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { Economy } from '../../world/economies.ts';
import { economyName, troops } from '../../world/names.ts';
import { GOODS, type Good, isShip, isWork } from '../../world/pieces.ts';
import { readGoods, writeGoods } from '../parts.ts';
import type { Offering, Verb } from '../vocabulary.ts';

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
  offer(turn, out) {
    const { plan } = turn;
    if (!plan || plan.board.isCombatStep) return [];
    return plan.economies.map((economy) => {
      const parties = placementsOf(plan, turn, economy);
      const goals = pickGoal(out, parties, ({ to }) => writeOptionalPlace(out, to));
      const title = economy.board
        ? phrase('aa1940-global.tap-place', { economy: economyName(economy.id) })
        : phrase('aa1940.tap-place-bought');
      return { title, parts: [out.verb, pickBought(out, turn, economy, parties), goals] };
    });
  },
  offerAt(place, turn, out) {
    const { plan } = turn;
    if (!plan || plan.board.isCombatStep || !sitesOf(plan).includes(place)) return [];
    return economiesServing(plan.board, place).map((economy) => {
      const parties = placementsOf(plan, turn, economy, [place]).flatMap(({ unit, count, ways }) =>
        ways.map(({ most = 1 }) => ({ unit, count: Math.min(count, most) })),
      );
      const parts = [out.verb, pickBought(out, turn, economy, parties), ...placeParts(out, place)];
      return { title: phrase('axis-allies.tap-place'), parts };
    });
  },
};

/** Every space in which anything might be placed. */
const sitesOf = oncePer(({ board, world, mover }: Plan): string[] => [
  ...board.territoriesOf(mover),
  ...distinct(board.factories().flatMap((id) => world.zonesBy(id))),
]);

/** What an economy has yet to place, with where each thing could go. */
function placementsOf(plan: Plan, { isAhead }: Offering, economy: Economy, places = sitesOf(plan)): Party<Good>[] {
  const waiting = plan.waiting.get(economy) ?? {};
  const served = places.filter((id) => economiesServing(plan.board, id).includes(economy));
  const yards = served.map((to) => ({ to, most: roomIn(plan, economy, to) })).filter(({ most }) => most > 0);
  // A page with no server learns of no new deck, so it lets aircraft go with the carrier.
  const expectsDeck = isAhead && waiting.carrier !== undefined;
  const fits = (good: Good, to: string): boolean =>
    mayPlace(plan, good, to) && (expectsDeck || !plan.world.isSea(to) || isShip(good) || hasOwnDeck(plan, to));
  return GOODS.filter((good) => waiting[good]).map((unit) => {
    const ways: readonly Way[] = isWork(unit) ? served.map((to) => ({ to })) : yards;
    return { unit, count: waiting[unit] ?? 0, ways: ways.filter(({ to }) => fits(unit, to)) };
  });
}

function pickBought(
  out: Out,
  turn: Offering,
  economy: Economy,
  goods: readonly { unit: Good; count: number }[],
): Blank {
  const waiting = turn.supposesPurchases ? {} : turn.plan?.waiting.get(economy);
  const items = goods.map(({ unit, count }) => ({ ...itemOf(out, { unit }, count), waiting: waiting?.[unit] ?? 0 }));
  return pickCounts(phrase('kit.pick-units'), items, undefined, economy.id);
}
