import { phrase, pickNumber, pickOne, refuse, russianVerbs, sum, wordList } from '../../../../kit/index.ts';
import { namesLots, readAmounts } from '../bids.ts';
import type { Verb } from '../vocabulary.ts';

/** U8 */
export const bid: Verb<'bid'> = {
  words: {
    en: wordList('bid, bids, bidding, auction'),
    ru: wordList('ставка, ставок, ставлю, ставим, ставят, аукцион, торги, заявка на аукцион, заявка на наёмников'),
    ko: wordList('입찰, 경매'),
  },
  casualWords: [
    ...wordList(
      'buy, buys, hire, hires, offer, offers, purchase, place, make, want, take, заявка, найм, покупка, 구매, 고용, 응찰',
    ),
    ...russianVerbs(
      'купить, покупать, нанять (наймут), нанимать, взять (возьмут), брать (берут), поставить, ставить, сделать, делать',
      'подать, подавать, давать, дать, предлагать, предложить, платить, участвовать',
    ),
  ],
  stage: 'council',
  fits: namesLots,
  read: (line) => ({ verb: 'bid', amounts: readAmounts(line) }),
  write: ({ amounts }, out) => [out.verb, amounts.join(', ')],
  restate: ({ amounts }) => phrase('great-powers.order-bid', { amounts, count: amounts.length, cost: sum(amounts) }),
  cost: ({ amounts }) => sum(amounts),
  check(plan, { amounts }) {
    const { minBid: least, maxBids: most } = plan.tables.auction;
    const bids = plan.bids + amounts.length;
    if (amounts.some((amount) => amount < least)) refuse('great-powers.bid-too-low', { least }, 'U8');
    if (bids > most) refuse('great-powers.too-many-bids', { bids, most }, 'U8');
    plan.bids = bids;
  },
  offer({ plan, allows }, out) {
    const { minBid, maxBids } = plan.tables.auction;
    const counts = Array.from({ length: maxBids }, (_, index) => index + 1)
      .filter((count) => allows({ verb: 'bid', amounts: Array.from({ length: count }, () => minBid) }))
      .map((count) => ({
        text:
          count === 1 ? '' : out.pick({ en: `${count} units at`, ru: `${count} отр. по`, ko: `${count}개 부대 각` }),
        label: count,
        next: [pickNumber(phrase('great-powers.pick-price'), minBid, Math.floor(plan.talentsLeft / count))],
      }));
    return [{ title: phrase('great-powers.tap-bid'), parts: [out.verb, pickOne(phrase('kit.pick-number'), counts)] }];
  },
};
