import { describe, expect, test } from 'vitest';
import { numberLines } from '../../../src/base/lines.ts';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { asLines, judgeLines, judgeTyped } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { fillIn } from '../../support/offers.ts';
import { wordEverything } from '../../support/rule-sets.ts';

function tableOf(options) {
  const rules = loadRules('aa1940', options);
  const position = rules.readPosition({ base: 'opening' });
  const [{ seat }] = rules.due(position);
  const judge = (text) => judgeTyped(rules, position, seat, numberLines(text));
  const resolve = (text) => rules.resolve(position, { [seat]: judge(text).turn }, undefined);
  return { rules, position, seat, judge, resolve };
}

const europe = tableOf({ bid: 12 });
const global = tableOf({ board: 'global', bid: 30 });
const axis = tableOf({ board: 'global', bid: 30, bid_side: 'axis' });

test('the bid comes first, from either base, and only where there is one (Q15)', () => {
  expect([europe.seat, axis.seat]).toEqual(['britain', 'germany']);
  expect(europe.rules.readPosition({ base: 'empty' }).phase).toBe('bid');
  expect(europe.rules.start().position.phase).toBe('bid');
  expect(europe.rules.readPosition({ base: 'opening', phase: 'combat' }).phase).toBe('combat');
  expect(() => loadRules('aa1940').readPosition({ base: 'opening', phase: 'bid' })).toThrow('no-bid');
});

test('silence gives the bidder the whole bid, and `for pacific` names the other treasury (Q16)', () => {
  expect(europe.resolve('').position).toMatchObject({ phase: 'combat', turn: 'germany', treasury: { britain: 41 } });
  const { treasury } = global.resolve('bid 4 ipc for pacific\nbid 2 ipc for europe\nbid 1 ipc for china').position;
  expect(treasury).toMatchObject({ britain: 28 + 25, 'britain-pacific': 17 + 4, china: 13 });
});

test.each([
  [europe, 'bid 2 inf in egypt', 1, 'one-unit'],
  [europe, 'bid 1 inf in france', 1, 'whose'],
  [europe, 'bid 1 inf in poland', 1, 'nobody-there'],
  [europe, 'bid 1 inf in egypt for ussr', 1, 'no-unit-there'],
  [europe, 'bid 1 inf in poland for germany', 1, 'other-side'],
  [europe, 'bid 1 ipc for italy', 1, 'other-side'],
  [europe, 'bid 1 inf in sz98', 1, 'wrong-element'],
  [europe, 'bid 1 sub in egypt', 1, 'wrong-element'],
  [europe, 'bid 1 bomber in sz98', 1, 'wrong-element'],
  [europe, 'bid 1 ftr in sz111', 1, 'no-deck'],
  [europe, 'bid 1 minor factory in egypt', 1, 'units-only'],
  [global, 'bid 1 damaged bb in sz111', 1, 'units-only'],
  [global, 'bid 1 tank in yunnan', 1, 'not-for-this-power'],
  [axis, 'bid 1 ftr in sz33', 1, 'no-deck'],
  [europe, 'bid 1 ftr in sz98\nbid 1 inf in egypt\nbid 2 ipc for ussr', 2, 'too-dear'],
  [europe, 'bid 1 inf in france for france\nbid 1 inf in france for britain', 2, 'space-taken'],
  [europe, 'bid 1 inf in egypt\nbuy 1 inf', 2, 'only-bids'],
  [europe, 'place 1 inf in egypt', 1, 'only-bids'],
  [europe, 'noncombat', 1, 'only-bids'],
  [tableOf({}), 'bid 1 inf in poland', 1, 'bid-step-only'],
])('%# a line past a limit is refused (Q16, Q17)', ({ rules, judge }, text, line, code) => {
  const { refusals } = judge(text);
  expect(refusals).toMatchObject([{ line, reason: { code: `aa1940-bid.${code}` } }]);
  wordEverything(rules, refusals);
});

test('China may have infantry, artillery or a fighter (Q17)', () => {
  expect(global.judge('bid 1 inf in hunan\nbid 1 art in yunnan\nbid 1 ftr in szechwan').refusals).toEqual([]);
});

describe('as players write', () => {
  const meaning = (text) => {
    const { turn, refusals, doubts } = global.judge(text);
    return [...refusals, ...doubts].length > 0 ? 'queried' : global.resolve(turn.map((line) => line.text).join('\n'));
  };

  test.each([
    [
      'Bid: sub 98, inf Egypt for UK, ftr Scotland',
      'bid 1 sub in sz98\nbid 1 inf in egypt for britain\nbid 1 ftr in scotland',
    ],
    [
      'Allied bid (30):\n- 1 sub SZ 98 (6)\n- Russian art in Amur\n- 2 IPC to China',
      'bid 1 sub in sz98\nbid 1 art in amur\nbid 2 ipc for china',
    ],
    [
      'Bid 30\nUK inf France\n91: sub\n1 ipc to UK Pacific',
      'bid 1 inf in france for britain\nbid 1 sub in sz91\nbid 1 ipc for pacific',
    ],
    [
      'France: French inf\nUK: sub 98 + ftr Malta',
      'bid 1 inf in france for france\nbid 1 sub in sz98\nbid 1 ftr in malta',
    ],
    ['Bid 30:\nsub in sz98\ninf in Amur', 'bid 1 sub in sz98\nbid 1 inf in amur'],
    ['Ставка 30: подлодка в мз98', 'bid 1 sub in sz98'],
    ['Russia:\ninf Amur\n3 IPC', 'bid 1 inf in amur\nbid 3 ipc for ussr'],
    ['bid 1 inf in India for pacific', 'bid 1 inf in india'],
    ['1 submarine placed in 98 Sea Zone', 'bid 1 sub in sz98'],
    [
      'ставка 1 пех в Египте для Британии\nставка 2 ipc для Тихого океана',
      'bid 1 inf in egypt for britain\nbid 2 ipc for pacific',
    ],
    ['Ставка: подлодка в 98, пехота в Юньнань', 'bid 1 sub in sz98\nbid 1 inf in yunnan'],
    [
      '입찰 1 보병 위치 이집트 소속 영국\n입찰 2 ipc 소속 태평양',
      'bid 1 inf in egypt for britain\nbid 2 ipc for pacific',
    ],
    ['98 해역에 잠수함 1척\n몰타에 전투기 입찰', 'bid 1 sub in sz98\nbid 1 ftr in malta'],
  ])('%s', (typed, plain) => {
    const { position } = meaning(plain);
    expect(position.phase).toBe('combat');
    expect(meaning(typed).position).toEqual(position);
  });

  test.each([
    'inf and art in Malta',
    'inf in Malta and Scotland',
    '2 subs 98',
    'sub 98 or 91',
    'no sub in 98',
    'ftr from Scotland to Malta',
    'inf France UK',
    'bid 7',
  ])('"%s" is neither obeyed nor passed over', (text) => {
    expect(meaning(text)).toBe('queried');
  });
});

test.each([europe, global, axis])(
  "%# a bot's bid, the samples and every tap are lawful",
  ({ rules, position, seat }) => {
    const chance = seededChance('bid');
    const refusalsOf = (texts) => judgeLines(rules, position, seat, asLines(texts)).refusals;
    const lines = rules.bot(position, seat, chance);
    expect(refusalsOf(lines)).toEqual([]);
    expect(rules.check(position, seat, judgeLines(rules, position, seat, asLines(lines)).turn).warnings).toEqual([]);
    for (const language of LANGUAGES) {
      expect(refusalsOf(rules.sampleOrders(position, seat, language))).toEqual([]);
      const offers = rules.offers(position, { seat, due: rules.due(position)[0], draft: [], language });
      const all = [...offers.listed(), ...rules.board.spaces.flatMap(({ id }) => offers.at(id))];
      const bids = all.filter(({ isStanding, verb }) => !isStanding && verb !== 'pass');
      expect(new Set(bids.map(({ verb }) => verb))).toEqual(new Set(['bid']));
      wordEverything(rules, bids.slice(0, 3));
      expect(bids.flatMap(({ parts }) => refusalsOf([fillIn(parts, chance)]))).toEqual([]);
    }
  },
);

test('the report names each unit and each sum', () => {
  const { rules, position, resolve } = europe;
  const account = rules.account(position, resolve('bid 1 sub in sz98\nbid 2 ipc for ussr'), ['britain']);
  const voice = new Voice({ language: 'en', names: rules.names, strict: true });
  expect(account.notes.map((note) => voice.say(note))).toEqual([
    'The bid adds 1 submarine in Sea Zone 98 for the United Kingdom.',
    'The bid adds 2 IPC to the treasury of the Soviet Union.',
    'What is left of the bid adds 4 IPC to the treasury of the United Kingdom.',
  ]);
  expect(account.money).toMatchObject({ britain: { before: 29, after: 33 }, ussr: { before: 28, after: 30 } });
  expect(account.fates.britain).toHaveLength(2);
  wordEverything(rules, [account, rules.due(position), rules.calendar(position)]);
});

test("money for the Pacific is in Britain's books", () => {
  const { rules, position, resolve } = global;
  const { money } = rules.account(position, resolve('bid 3 ipc for pacific'), ['britain']);
  expect(money['britain-pacific']).toMatchObject({ before: 17, after: 20, treasury: { seat: 'britain' } });
});
