import { sum } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { auctionBonus } from '../economy.ts';
import { familyOf } from '../position.ts';
import { charge, ordersOf, type Stage, tell } from './stage.ts';

/** U7, U8 */
export function holdAuction(stage: Stage): void {
  const { world, start } = stage;
  const lines = ordersOf(stage, 'bid');
  const offers = lines.flatMap((given) => {
    const { family } = given;
    const bonus = auctionBonus(world, start, family);
    const { influence } = familyOf(start, family);
    return given.order.amounts.map((amount) => ({ given, family, amount, bonus, influence }));
  });
  // The orders come by turn order and seniority, and a stable sort leaves the last ties so.
  offers.sort((a, b) => b.amount + b.bonus - (a.amount + a.bonus) || b.influence - a.influence);
  const winning = offers.slice(0, world.tables.mercenaries.perTurn);

  for (const family of world.families) {
    const prices = winning.filter((offer) => offer.family === family).map((offer) => offer.amount);
    familyOf(stage.now, family).hired += prices.length;
    charge(stage, family, sum(prices), phrase('great-powers.cost-mercenaries', { count: prices.length }));
  }
  for (const given of lines) {
    const prices = winning.filter((offer) => offer.given === given).map((offer) => offer.amount);
    tell(stage, given, 'great-powers.fate-bids', {
      won: prices.length,
      made: given.order.amounts.length,
      paid: sum(prices),
    });
  }
  const bids = offers.map(({ family, amount, bonus }, rank) => ({ family, amount, bonus, won: rank < winning.length }));
  stage.events.push({ kind: 'auction', bids });
}
