import { countOf, type Offer, optionalPlace, phrase, refuse, unitName } from '../../../../kit/index.ts';
import {
  type Out,
  pickPurchase,
  placeParts,
  readOptionalPlace,
  refuseAt,
  writeOptionalPlace,
  writeSelection,
} from '../../../axis-allies/index.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { checkDepot, mayPlace } from '../../rules/plan/purchases.ts';
import { troops } from '../../world/names.ts';
import { SHIP_UNITS, UNITS } from '../../world/pieces.ts';
import { readForce, requestsFor } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** P1 */
export const buy: Verb<'buy'> = {
  words: { en: ['buy', 'purchase', 'build'], ru: ['купить', 'покупаю', 'покупка', 'закупка'], ko: ['구매', '구입'] },
  help: phrase('aa1914.help-buy'),
  read: (line) => ({ verb: 'buy', units: readForce(line), place: readOptionalPlace(line) }),
  write: ({ units, place }, out) => [out.verb, writeSelection(out, requestsFor(units)), writeOptionalPlace(out, place)],
  restate: ({ units, place }) => phrase('aa1914.order-buy', { force: troops(units), place: optionalPlace(place) }),
  check(plan, { units, place }, line) {
    const { start, mover } = plan;
    const { world, position } = start;
    if (start.hasLostCapital(mover)) refuseAt('aa1914.capital-lost', world.capitalOf(mover), 'K1');
    for (const unit of UNITS.filter((each) => units[each])) {
      const round = world.figures(unit).first_round;
      if (position.round < round) refuse('aa1914.not-yet-built', { unit: unitName(unit), round }, 'P1');
    }
    if (countOf(units, SHIP_UNITS) > 0 && start.shipyardsOf(mover).length === 0) refuse('aa1914.no-shipyard', {}, 'P4');
    const cost = world.price(units);
    const left = plan.unspentMoney;
    const treasury = position.treasury[mover];
    if (cost > left) refuse('aa1914.too-dear', { cost, treasury, spent: treasury - left, left }, 'P1');
    if (place !== undefined) checkDepot(plan, units, place);
    plan.purchases.push({ line, units });
    if (place !== undefined) plan.placements.push({ line, units, place });
  },
  offer: ({ plan }, out) => (plan ? [offerPurchase(plan, out)] : []),
  offerAt: (place, { plan }, out) => (plan ? [offerPurchase(plan, out, place)] : []),
};

/** With a place, only what may be put there. */
function offerPurchase(plan: Plan, out: Out, place?: string): Offer {
  const { start, world, mover } = plan;
  const sites = place === undefined ? [...start.depotsOf(mover), ...start.shipyardsOf(mover)] : [place];
  const forSale = UNITS.filter(
    (unit) => start.position.round >= world.figures(unit).first_round && sites.some((id) => mayPlace(plan, unit, id)),
  );
  const goods = pickPurchase(out, start.hasLostCapital(mover) ? [] : forSale, plan.unspentMoney);
  const title = phrase(place === undefined ? 'axis-allies.tap-buy' : 'aa1914.tap-buy-here');
  return { title, parts: [out.verb, goods, ...placeParts(out, place)] };
}
