import { phrase, pickNumber, refuse, sum } from '../../../../kit/index.ts';
import { isCount, takeNumbers } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** U8 */
export const bid: Verb<'bid'> = {
  words: { en: ['bid', 'bids'], ru: ['ставка', 'ставки', 'ставлю'], ko: ['입찰'] },
  stage: 'council',
  // In "bid 3 for 2 units" the 2 is no bid.
  read: (line) => ({ verb: 'bid', amounts: takeNumbers(line, (term) => isCount(term) && term.role === 'none') }),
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
    const { minBid } = plan.tables.auction;
    if (!allows({ verb: 'bid', amounts: [minBid] })) return [];
    const price = pickNumber(phrase('great-powers.pick-price'), minBid, plan.talentsLeft);
    return [{ title: phrase('great-powers.tap-bid'), parts: [out.verb, price] }];
  },
};
