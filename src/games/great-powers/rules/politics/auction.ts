import { phrase, sum } from '../../../../kit/index.ts';
import { auctionBonus } from '../economy.ts';
import type { Stage } from '../stage.ts';

/** U7, U8 */
export function holdAuction(stage: Stage): void {
  const lines = stage.given('bid');
  const offers = lines.flatMap((given) => {
    const { family } = given;
    const bonus = auctionBonus(stage.start, family);
    const { influence } = stage.start.family(family);
    return given.order.amounts.map((amount) => ({ given, family, amount, bonus, influence }));
  });
  // The orders come by turn order and seniority, and a stable sort leaves the last ties so.
  offers.sort((a, b) => b.amount + b.bonus - (a.amount + a.bonus) || b.influence - a.influence);
  const winning = offers.slice(0, stage.tables.mercenaries.perTurn);

  for (const family of stage.world.families) {
    const prices = winning.filter((offer) => offer.family === family).map((offer) => offer.amount);
    stage.family(family).hired += prices.length;
    stage.charge(family, sum(prices), phrase('great-powers.cost-mercenaries', { count: prices.length }));
  }
  for (const given of lines) {
    const prices = winning.filter((offer) => offer.given === given).map((offer) => offer.amount);
    const made = given.order.amounts.length;
    stage.tell(given, 'great-powers.fate-bids', { won: prices.length, made, paid: sum(prices) });
  }
  const bids = offers.map(({ family, amount, bonus }, rank) => ({ family, amount, bonus, won: rank < winning.length }));
  stage.events.push({ kind: 'auction', bids });
}
