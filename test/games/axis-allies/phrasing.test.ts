import { describe, expect, test } from 'vitest';
import { numberLines } from '../../../src/base/lines.ts';
import { judgeTyped } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';

function judge(id, text, seat = 'germany') {
  const rules = loadRules(id, {});
  const position = rules.readPosition({ base: 'opening', turn: 'germany' });
  const { turn, standing, doubts, refusals } = judgeTyped(rules, position, seat, numberLines(text));
  const voice = new Voice({ language: 'en', names: rules.names, strict: true });
  return {
    orders: [...turn, ...standing].map(({ order }) => rules.writeOrder(order, position, seat, 'en')),
    doubts: doubts.map(({ number, reason }) => `${number}: ${voice.say(reason)}`),
    refusals: refusals.map(({ reason }) => voice.say(reason)),
  };
}

describe.each(['aa1914', 'aa1940'])('%s', (id) => {
  test('everyday talk stays talk, whatever verbs it shares with orders', () => {
    const talk = [
      'Your move, Russia.',
      'Take care',
      'Nice attack on Poland!',
      'Go team!',
      'Hold the line!',
      'Stay warm',
      'Get well soon',
      'Hit me with your best shot',
      'Send my regards to Paris',
      'Storm coming, may be offline',
      'Moving house this week',
      'All the best',
      'Беру отпуск на неделю',
    ];
    expect(talk.filter((text) => Object.values(judge(id, text)).flat().length > 0)).toEqual([]);
  });

  test('a boast moves nothing', () => {
    expect(judge(id, "I'll take Poland with my fighters").orders).toEqual([]);
  });

  test('a line with no verb that is nearly an order is in doubt, with its reason', () => {
    expect(judge(id, '2 inf to Poland').doubts).toEqual([expect.stringContaining('needs two')]);
    expect(judge(id, '2 heavy inf Berlin -> Poland').doubts).toEqual([expect.stringContaining('"heavy"')]);
  });
});

test.each([
  ['aa1940', 'move 2 inf to France', 'Holland/Belgium or Western Germany'],
  ['aa1940', 'attack France with 2 inf from Holland and WG', 'each of Holland/Belgium and Western Germany'],
  ['aa1940', 'Germany moves 2 inf to Poland', 'Germany or Slovakia/Hungary'],
  ['aa1914', 'Kiel: 3 inf Berlin', 'from Kiel to Berlin, or from Berlin to Kiel'],
  ['aa1914', 'move 1 ftr from Berlin to Bel', 'Belgium'],
])('in %s, "%s" is refused with both readings', (id, text, readings) => {
  expect(judge(id, text).refusals).toEqual([expect.stringContaining(readings)]);
});

test("of a whole pasted turn, this mail's orders are read, and its results and later phases are in doubt", () => {
  const summary = `Combat Move - Germans
    3 infantry moved from Holland Belgium to France
    Combat - Germans
    Battle in France
    Germans attack with 3 infantry
    Non Combat Move - Germans
    Normandy:
    1 infantry moved from Holland Belgium to Normandy Bordeaux
    Standing orders:
    OOL: art, inf`;
  const { orders, doubts, refusals } = judge('aa1940', summary);
  expect([orders, refusals]).toEqual([['move 3 inf from Holland/Belgium to France', 'losses art, inf'], []]);
  expect(doubts.map((doubt) => Number.parseInt(doubt, 10))).toEqual([4, 5, 8]);
  expect(doubts.at(-1)).toContain('"Non Combat Move - Germans"');
});

test.each([
  ['no scramble in 110', ['scramble 0 from United Kingdom to sz110']],
  ['Scramble 2 fighters from Scotland', ['scramble 2 from Scotland']],
  ['런던에서 긴급발진 안 함', ['scramble 0 from United Kingdom']],
  ['intercept with all fighters in London', ['intercept 2 from United Kingdom']],
  ["subs don't submerge", ['submerge never']],
  ['order of loss for Egypt: art > inf', ['losses art, inf in Egypt']],
])('"%s" is a standing order', (text, orders) => {
  expect(judge('aa1940', text, 'britain').orders).toEqual(orders);
});

test.each([
  ['aa1940', 'Move 2: 3 inf from Holland to France', ['move 3 inf from Holland/Belgium to France']],
  ['aa1940', 'Attack 110: 1 ftr from Holland', ['move 1 fighter from Holland/Belgium to sz110']],
  ['aa1940', 'buy 3 inf, 2 art for 17', ['buy 3 inf, 2 art']],
  ['aa1940', 'buy carrier for 16 IPCs', ['buy 1 aircraft carrier']],
  ['aa1940', 'all land from Holland to France', ['move all inf, all art, all tank from Holland/Belgium to France']],
  [
    'aa1940',
    'move all from Holland to France, tanks stay',
    ['move all from Holland/Belgium to France', 'garrison all tank in Holland/Belgium'],
  ],
  ['aa1940', 'fly everything from Holland to France', ['move all fighter from Holland/Belgium to France']],
  ['aa1940', '2 inf from Holland to France by land', ['move 2 inf from Holland/Belgium to France']],
  ['aa1914', 'lose art last', ['lose inf, tank, fighter, art']],
  ['aa1914', 'lose tanks first, inf last', ['lose tank, art, fighter, inf']],
  ['aa1914', 'Attack 1: Belgium with 6 inf from Ruhr', ['move 6 inf from Ruhr to Belgium']],
  ['aa1914', 'Attack 9: 2 subs from 5', ['move 2 submarine from sz5 to sz9', 'attack sz9']],
  [
    'aa1914',
    'attack 9 with 2 subs from 5 for 2 rounds',
    ['move 2 submarine from sz5 to sz9', 'attack sz9 for 2 rounds'],
  ],
  [
    'aa1914',
    'attack 9 until 1 left with 2 subs from 5',
    ['move 2 submarine from sz5 to sz9', 'attack sz9 until 1 left'],
  ],
  ['aa1914', 'take 2 subs from 5 to 9', ['move 2 submarine from sz5 to sz9']],
  [
    'aa1914',
    'attack Belgium with 6 inf from Ruhr and move 2 subs from 5 to 9',
    ['move 6 inf from Ruhr to Belgium', 'move 2 submarine from sz5 to sz9'],
  ],
])('in %s, "%s" is read', (id, text, orders) => {
  expect(judge(id, text)).toEqual({ orders, doubts: [], refusals: [] });
});

test.each(
  Object.entries({
    'talk or a retelling': [
      'Germany will buy 10 inf',
      'France attacks with 3 inf from Holland',
      'UK never scrambles',
      'Is it 3 inf from Holland to France',
      'make it 3 inf',
      'I lose a cruiser',
      "I'll lose my battleship",
    ],
    "units that may be the enemy's": ['attack the battleship in 110', 'hit the tanks in France from Holland'],
    'a number that may be no count': [
      'Move 2: tanks from Holland to France',
      '2: tank Holland -> France',
      'buy inf for 12 IPCs',
      'buy inf=3, art=2',
      'buy 1 sub for 112',
      'buy 3 inf for 3 art',
    ],
    'a count that may be for several kinds': [
      'buy 2 each of inf, art, tank',
      'buy 2x (inf, art)',
      'move all tanks and inf from Holland to France',
    ],
    'a word doubled or lost': [
      'buy 3 inf inf',
      'attack France France with 3 inf from Holland',
      'buy art x',
      'OOL: art in',
    ],
    'one or all': [
      'move infantry from Holland to France',
      'Holland inf to France',
      'move any inf from Holland to France',
    ],
    'a small word that changes the sense': [
      '3 inf leave Holland',
      'keep the tanks out of Holland',
      'tanks stay',
      'load 2 inf from 114 to Germany',
      'all from Holland to France, leaving 2',
      '1 each from 108 and 118 to 109',
      'from Holland to France 2 inf, Western Germany 3 inf',
      'move 1 ftr from Holland to France and back',
      '3 inf Holland <-> France',
      'move 3 inf Holland and France',
      'ncm 3 inf from Holland to France',
      'lose tanks, first inf',
      'lose art and tanks last',
    ],
  }),
)('%s is neither obeyed nor passed over', (_, texts) => {
  const isQueried = ({ orders, doubts, refusals }) => orders.length === 0 && doubts.length + refusals.length > 0;
  expect(texts.filter((text) => !isQueried(judge('aa1940', text)))).toEqual([]);
});

test('"Kiel holds" is no turn by itself', () => {
  expect(judge('aa1914', 'Kiel holds')).toEqual({ orders: [], doubts: [], refusals: [] });
});

test('a move in the line of an attack starts no optional battle on a guess', () => {
  const { orders, refusals } = judge('aa1914', 'attack Belgium with 6 inf from Ruhr, 2 subs from 5 to 9');
  expect([orders, refusals.length]).toEqual([[], 1]);
});
