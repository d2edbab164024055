import { lineOf, named, phrase, plus, refuse } from '../../../../kit/index.ts';
import { pickPurchase } from '../../../axis-allies/index.ts';
import { checkForSale, goodsForSale } from '../../rules/plan/levies.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { checkCapital, spend } from '../../rules/plan/purchases.ts';
import type { Economy } from '../../world/economies.ts';
import { economyName, troops } from '../../world/names.ts';
import type { BoardId } from '../../world/pieces.ts';
import { readBoard, writeBoard } from '../boards.ts';
import { readGoods, writeGoods } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** B1, G24 */
export const buy: Verb<'buy'> = {
  words: { en: ['buy', 'purchase', 'build'], ru: ['купить', 'покупаю', 'закупка'], ko: ['구매', '구입'] },
  help: phrase('aa1940.help-buy'),
  read: (line) => ({ verb: 'buy', goods: readGoods(line), board: readBoard(line) }),
  write: ({ goods, board }, out) => [out.verb, writeGoods(out, goods), writeBoard(out, board)],
  restate({ goods, board }, { world }, seat) {
    const force = troops(goods);
    const half = board ?? world.economy(seat).board;
    return half
      ? phrase('aa1940-global.order-buy', { force, board: named('board', half) })
      : phrase('aa1940.order-buy', { force });
  },
  check(plan, { goods, board: half }) {
    const { board, world } = plan;
    const economy = buyerFor(plan, half);
    checkForSale(plan, goods);
    const cost = world.price(goods);
    checkCapital(plan, economy);
    spend(plan, economy, cost, 'B1');
    board.set({ [economy.basket]: plus(board.boughtBy(economy), goods) });
    plan.events.push({ kind: 'bought', economy: economy.id, goods, cost });
  },
  offer({ plan }, out) {
    if (!plan?.board.isCombatStep) return [];
    const { board, mover } = plan;
    const buyers = plan.economies.filter(({ id }) => !board.hasLostCapital(id));
    return buyers.map(({ id, board: half }) => {
      const parts = [out.verb, pickPurchase(out, goodsForSale(board, mover), board.moneyOf(id), id)];
      if (!half) return { title: phrase('axis-allies.tap-buy'), parts };
      const title = phrase('aa1940-global.tap-buy', { economy: economyName(id) });
      return { title, parts: [...parts, lineOf(writeBoard(out, half))] };
    });
  },
};

function buyerFor({ economies }: Plan, board: BoardId | undefined): Economy {
  if (!board) return economies[0];
  return economies.find((each) => each.board === board) ?? refuse('aa1940-global.one-treasury', {}, 'G24');
}
