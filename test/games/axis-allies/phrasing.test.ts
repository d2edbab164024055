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
