import { phrase, plus, refuse, unitName } from '../../../../kit/index.ts';
import { pickPurchase } from '../../../axis-allies/index.ts';
import { checkCapital, spend } from '../../rules/plan/purchases.ts';
import { troops } from '../../world/names.ts';
import { GOODS, isDamaged } from '../../world/pieces.ts';
import { readGoods, writeGoods } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** B1 */
export const buy: Verb<'buy'> = {
  words: { en: ['buy', 'purchase', 'build'], ru: ['купить', 'покупаю', 'закупка'], ko: ['구매', '구입'] },
  help: phrase('aa1940.help-buy'),
  read: (line) => ({ verb: 'buy', goods: readGoods(line) }),
  write: ({ goods }, out) => [out.verb, writeGoods(out, goods)],
  restate: ({ goods }) => phrase('aa1940.order-buy', { force: troops(goods) }),
  check(plan, { goods }) {
    const { board, world } = plan;
    const wreck = GOODS.find((good) => goods[good] && isDamaged(good));
    if (wreck) refuse('aa1940.not-for-sale', { unit: unitName(wreck) }, 'B1');
    const cost = world.price(goods);
    checkCapital(plan);
    spend(plan, cost, 'B1');
    board.set({ bought: plus(board.position.bought, goods) });
    plan.events.push({ kind: 'bought', goods, cost });
  },
  offer({ plan }, out) {
    if (!plan?.board.isCombatStep || plan.board.hasLostCapital(plan.mover)) return [];
    const forSale = GOODS.filter((good) => !isDamaged(good));
    return [
      {
        title: phrase('axis-allies.tap-buy'),
        parts: [out.verb, pickPurchase(out, forSale, plan.board.moneyOf(plan.mover))],
      },
    ];
  },
};
