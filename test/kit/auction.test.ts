import { describe, expect, test } from 'vitest';
import { scriptedDice } from '../../src/dice/scripted.ts';
import { auctionRules } from '../../src/kit/auction/rules.ts';
import { settlementOf } from '../../src/kit/auction/sale.ts';
import { asLines, judgeLines } from '../../src/kit/submission/judge.ts';
import { loadRules } from '../../src/rule-sets/load.ts';

const POG = 'paths-of-glory';

/** Each due bidder takes the next text. Gives the settlement, or else the position, or the first refusal's code. */
function auction(id, kind, texts, die?) {
  const game = loadRules(id);
  const rules = auctionRules(game, kind);
  const dice = scriptedDice(die ? [{ kind: 'auction', by: 'bidder-a', faces: [die] }] : []);
  const left = [...texts];
  let { position } = rules.start(dice);
  while (left.length > 0) {
    const judged = rules
      .due(position)
      .map(({ seat }) => [seat, judgeLines(rules, position, seat, asLines(left.shift().split('\n')))]);
    const [refusal] = judged.flatMap(([, { refusals }]) => refusals);
    if (refusal) return refusal.reason.code;
    position = rules.resolve(
      position,
      Object.fromEntries(judged.map(([seat, { turn }]) => [seat, turn])),
      dice,
    ).position;
  }
  return position.sale ? settlementOf(game, {}, position) : position;
}

describe('the sale', () => {
  test.each([
    ['aa1940', 'open', ['bid 20', 'bid 14', 'pass'], 0, 'bidder-b', 'ussr', { bid: 14, bid_side: 'allies' }],
    ['aa1940', 'open', ['pass', 'bid 90', 'bid -2', 'pass'], 0, 'bidder-a', 'ussr', { bid: 2, bid_side: 'axis' }],
    ['aa1940', 'open', ['pass', 'pass'], 4, 'bidder-b', 'ussr', { bid: 0, bid_side: 'allies' }],
    ['aa1940', 'sealed', ['bid 9', 'bid 12'], 0, 'bidder-a', 'ussr', { bid: 9, bid_side: 'allies' }],
    ['aa1940', 'sealed', ['pass', 'bid 0'], 0, 'bidder-b', 'ussr', { bid: 0, bid_side: 'allies' }],
    ['aa1940', 'sealed', ['bid 9', 'bid 9'], 3, 'bidder-a', 'ussr', { bid: 9, bid_side: 'allies' }],
    [POG, 'open', ['bid 0 for cp', 'bid 2', 'pass'], 0, 'bidder-b', 'cp', { bid: -2 }],
    [POG, 'sealed', ['bid 3 for ap', 'bid 2 for ap'], 0, 'bidder-a', 'ap', { bid: 3 }],
    [POG, 'sealed', ['bid 3 for cp', 'bid 5 for ap'], 0, 'bidder-a', 'cp', { bid: 0 }],
    [POG, 'sealed', ['bid 1 for cp', 'bid 1 for cp'], 6, 'bidder-b', 'cp', { bid: -1 }],
    [POG, 'sealed', ['bid 0 for cp', 'pass'], 0, 'bidder-a', 'cp', { bid: 0 }],
  ])('%s, %s: %j with a die of %i', (id, kind, texts, die, bidder, seat, options) => {
    const settlement = auction(id, kind, texts, die);
    expect(settlement.options).toEqual(options);
    expect(settlement.seats[bidder]).toContain(seat);
    expect(Object.values(settlement.seats).flat().sort()).toEqual(loadRules(id).seats.toSorted());
  });
});

describe('a bid', () => {
  test.each([
    ['aa1940', 12, 'allies', 'bid 12 | Bid: 12 IPCs. | I bid 12 for the Allies | my bid is 12 | - bid allies 12 # low'],
    ['aa1940', 12, 'allies', 'ставка 12 | Ставлю 12 за Союзников | моя ставка 12 IPC | 입찰 12 | 12 입찰합니다'],
    ['aa1940', -3, 'allies', 'bid -3 | bid −3 | bid –3 | bid minus 3 | ставка минус 3 | -3 입찰 | bid: -3'],
    ['aa1940', 0, 'allies', 'bid 0 | bid -0 | bid minus 0'],
    [POG, 2, 'cp', 'bid 2 VP for the Central Powers | bid CP 2 | ставка — 2 за ЦД | 동맹국에 2점 입찰'],
  ])('in %s reads as %i for %s: %s', (id, amount, lot, lines) => {
    for (const line of lines.split(' | '))
      expect(auction(id, 'open', [line]).calls?.[0].bid, line).toEqual({ lot, amount });
  });

  test.each([
    ['aa1940', ['bid - 3'], 'auction.loose-dash'],
    ['aa1940', ['bid-3'], 'auction.loose-dash'],
    ['aa1940', ['bid 2.5'], 'auction.not-whole'],
    ['aa1940', ['bid 2,5'], 'orders.left-over'],
    ['aa1940', ['bid'], 'orders.missing'],
    ['aa1940', ['bid 1 sub in sz98'], 'orders.left-over'],
    ['aa1940', ['bid 1000'], 'auction.out-of-range'],
    ['aa1940', ['bid 5 for axis'], 'auction.no-such-lot'],
    ['aa1940', ['bid 5\nbid 4'], 'auction.only-one'],
    ['aa1940', ['bid 5', 'bid 5'], 'auction.must-be-lowest'],
    [POG, ['bid 2'], 'auction.which-lot'],
    [POG, ['bid -1 for ap'], 'auction.out-of-range'],
    [POG, ['bid 2 for ap', 'bid 2'], 'auction.must-be-highest'],
    [POG, ['bid 2 for ap', 'bid 3 for cp'], 'auction.other-lot'],
  ])('in %s is refused: %j', (id, texts, code) => {
    expect(auction(id, 'open', texts)).toBe(code);
  });

  test.each(['aa1940', POG])('of %s is sampled in every language as a lawful line', (id) => {
    const rules = auctionRules(loadRules(id), 'open');
    for (const language of ['en', 'ru', 'ko']) {
      const [first] = rules.sampleOrders({ calls: [] }, 'bidder-a', language);
      const [second] = rules.sampleOrders(auction(id, 'open', [first]), 'bidder-b', language);
      expect(auction(id, 'open', [first, second, 'pass']).sale.winner).toBe('bidder-b');
    }
  });
});

test('the board page offers the next better bids, and only a pass against the best there is', () => {
  const rules = auctionRules(loadRules('aa1940'), 'open');
  const offersAfter = (text) => {
    const position = auction('aa1940', 'open', [text]);
    const [due] = rules.due(position);
    return rules.offers(position, { seat: due.seat, due, draft: [], language: 'en' }).listed();
  };
  expect(
    offersAfter('bid 2')[0]
      .parts[1].choices.slice(0, 3)
      .map(({ text }) => text),
  ).toEqual(['1', '0', '-1']);
  expect(offersAfter('bid -999').map(({ verb }) => verb)).toEqual(['pass']);
});
