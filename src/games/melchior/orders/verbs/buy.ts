import { MAX_COUNT, named, phrase, pickCounts } from '../../../../kit/index.ts';
import { addAll } from '../../world/counts.ts';
import { exactWorth } from '../../world/exact.ts';
import { goodsList } from '../../world/names.ts';
import { partsOf } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeCounts } from '../writing.ts';

/** E1. The goods arrive at the turn's end. */
export const buy: Verb<'buy'> = {
  words: conjugated(
    'buy, purchase',
    'купить, покупать, закупить, закупать, докупить, докупать, прикупить, приобрести (приобретут), приобретать',
    '구매, 구입, 매입, 삽니다, 산다',
  ),
  nouns: spelt('', 'покупка, покупок, закупка, закупок', ''),
  isPriced: true,
  fits: (line) => line.says('buy') && !line.has('tactic'),
  read: (line) => ({ verb: 'buy', goods: line.takeCounts('good') }),
  write: ({ goods }, out) => sentence(out, writeCounts(out, 'good', goods)),
  restate: ({ goods }) => phrase('melchior.said-buy', { goods: goodsList(goods) }),
  check({ turn, nation }, { goods }) {
    const price = exactWorth(goods, (good) => turn.world.tables.goods[good]?.price ?? 0);
    turn.spend(nation, phrase('melchior.money-goods', { goods: goodsList(goods) }), price);
    addAll(turn.book(nation, 'bought'), goods);
  },
  offer({ situation, seat, isOpen }, out) {
    const { money } = situation.nation(seat);
    const items = Object.entries(isOpen ? situation.world.tables.goods : {}).map(([good, { price }]) => {
      const most = Math.min(MAX_COUNT, Math.floor(money / price));
      return { text: out.name('good', good), label: named('good', good), most, price };
    });
    const goods = pickCounts(phrase('kit.pick-number'), items, money);
    return [{ title: phrase('melchior.tap-buy'), parts: partsOf(sentence(out, [goods])) }];
  },
};
