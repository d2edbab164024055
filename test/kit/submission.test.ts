/** What the kit makes of a mail's lines in any game, shown on a small one. */

import { describe, expect, test } from 'vitest';
import { numberLines } from '../../src/base/lines.ts';
import * as kit from '../../src/kit/index.ts';
import { judgeLines, judgeTyped } from '../../src/kit/submission/judge.ts';

const name = (en, ru, ko = en) => ({ en, ru, ko });
const site = (en, ru) => ({ name: name(en, ru), lonlat: [0, 0], neighbours: [] });
const names = {
  seat: { france: name('France', 'Франция'), russia: name('Russia', 'Россия') },
  unit: { tank: { ...name('tank', 'танк'), enPlural: 'tanks' } },
};
const places = { berlin: site('Berlin', 'Берлин'), vienna: site('Vienna', 'Вена'), sz9: site('Sea Zone 9', 'Зона 9') };
const verb = (id, ru, read, check?) => ({
  words: { en: [id], ru: [ru], ko: [] },
  read: (line) => ({ verb: id, ...read(line) }),
  write: ({ count, place }, out) => [out.verb, count, place && out.destination(place)],
  restate: () => kit.phrase('kit.pass'),
  check,
});
const verbs = new kit.Verbs({
  buy: verb('buy', 'купить', (line) => ({ count: kit.readCount(line) })),
  move: verb(
    'move',
    'двигать',
    (line) => ({ count: kit.readCount(line), place: kit.readDestination(line) }),
    (_, { count }) => count > 9 && kit.refuseWith(kit.phrase('orders.nothing')),
  ),
  pass: kit.pass,
});
const vocabulary = {
  verbs: verbs.lexicon,
  units: kit.Lexicon.ofNames(names.unit),
  places: kit.Lexicon.ofNames(kit.mapValues(places, (place) => place.name)),
  money: kit.Lexicon.ofKeywords({ gold: ['д'] }),
  priced: ['buy'],
};
const rules = kit
  .defineGame({
    id: 'small',
    revision: 1,
    scenario: kit.z.unknown(),
    load: () => ({
      seats: ['france', 'russia'],
      names,
      places,
      opening: { round: 2 },
      position: kit.z.unknown(),
      verbs,
      vocabulary: () => vocabulary,
      due: () => kit.turnOf(['france'], kit.phrase('kit.pass'), kit.phrase('kit.pass')),
      resolve: (position) => ({ position, events: [] }),
    }),
  })
  .load({}, {});

const judge = (text, judging = judgeTyped) => judging(rules, { round: 2 }, 'france', numberLines(text));
const ordersIn = (text) => judge(text).turn.map(({ order }) => rules.writeOrder(order, {}, 'france', 'en'));
const outcomeOf = (text) => {
  const { refusals, doubts } = judge(text);
  return (refusals.length > 0 && 'wrong') || (doubts.length > 0 && 'in doubt') || 'clear';
};

describe('a clear mail', () => {
  test.each([
    ['[b]Moves[/b]\n[*]move 2 to Berlin', ['move 2 to Berlin']],
    ['⚔️ **move 2 to Berlin**', ['move 2 to Berlin']],
    ['[s]buy 9[/s]\nbuy 1', ['buy 1']],
    ['Move:\n2 tanks to Berlin\n1 to Vienna', ['move 2 to Berlin', 'move 1 to Vienna']],
    ['Заявка Франции на этот ход:\nкупить 2 танка', ['buy 2']],
    ['Move:\n2 to Berlin\n--\nAnna, room 12', ['move 2 to Berlin']],
    ['Move:\n2 to Berlin\nBest regards\nAnna, room 12', ['move 2 to Berlin']],
    ['Move:\n2 to Berlin\n\nBack on the 12th', ['move 2 to Berlin']],
    ['Combat moves\nmove 2 to Berlin', ['move 2 to Berlin']],
    ['Moves: move 2 to Berlin', ['move 2 to Berlin']],
    ['Advance on Berlin:\nmove 2 to Berlin', ['move 2 to Berlin']],
    ["Sorry that I didn't write, my orders:\nbuy 1", ['buy 1']],
    ["If that's all right, here are my orders:\nbuy 1", ['buy 1']],
    ['Also, please buy 2 tanks, thanks', ['buy 2']],
    ['buy 2 tanks (12) = 12 gold\nTotal: 12\nsave 3 gold', ['buy 2']],
    ['купить 2 танка по 6 д = 12 д', ['buy 2']],
    ['buy 2; move 1 to Berlin and 2 to Vienna. Good luck!', ['buy 2', 'move 1 to Berlin', 'move 2 to Vienna']],
    ['1) buy 2 2) move 1 to Berlin', ['buy 2', 'move 1 to Berlin']],
    ['No moves\nbuy 1', ['buy 1']],
    ['buy nothing\nПередвижений нет', ['pass']],
    ['move 3 to\nSea Zone\n9\nFrance', ['move 3 to Sea Zone 9']],
    ['Next turn:\nwho knows\nThis turn:\nbuy 1', ['buy 1']],
  ])('%j', (text, orders) => {
    expect([outcomeOf(text), ordersIn(text)]).toEqual(['clear', orders]);
  });

  test.each([
    'Your move, Russia.',
    'Good luck in Berlin!',
    'Greetings from Vienna',
    'Berlin is a tough nut.',
    'See you next turn!',
    'See you at 9 a.m.',
    'Move along, nothing for you here',
    'Love,',
    '# move 3 to Berlin',
    'Regards,\nA. Player\nVienna, Austria\n+43 1 555 0142',
    'Nothing in this mail is an offer to buy or sell shares in Berlin.',
    'Ваш ход, Россия!',
    '--\nAnna Weber\nUniversity of Vienna',
  ])('%j is talk', (talk) => {
    expect([outcomeOf(`buy 1\n${talk}`), ordersIn(`buy 1\n${talk}`)]).toEqual(['clear', ['buy 1']]);
  });
});

test.each([
  'Berlin',
  'Russia',
  '3 tanks',
  'Vienna -> Berlin',
  'invade Berlin',
  "I'd like the tanks to stay",
  'Thanks, and the tanks to Berlin',
  'Sorry, not Berlin',
  'scratch that',
  'only if possible',
  'everybody to Berlni',
  'Осадить крепость',
  '❌ move 2 to Berlin',
  '#2. move 2 to Berlin',
  '--\nmove 2 to Berlin',
  '[quote=Boris]\nmove 2 to Berlin\n[/quote]',
])('%j is in doubt, and gives no order', (line) => {
  const text = `move 1 to Vienna # first\n${line}`;
  expect([outcomeOf(text), ordersIn(text)]).toEqual(['in doubt', ['move 1 to Vienna']]);
  expect(judge(text, judgeLines).refusals).toHaveLength(1);
});

test.each([
  ['If Russia attacks:\nbuy 2', 'orders.under-reservation'],
  ['На следующий ход:\nЗакупки:\nкупить 2', 'orders.under-reservation'],
  ["Don't do this yet:\nbuy 2", 'orders.under-reservation'],
  ['В случае дождя\nкупить 2', 'orders.under-reservation'],
  ['Round 3 plan:\nbuy 2', 'orders.under-reservation'],
  ['For F3:\nbuy 2', 'orders.under-reservation'],
  ['Round 3: buy 2', 'orders.with-reservation'],
  ['Plan for round 3\nbuy 2', 'orders.under-reservation'],
  ['Plan B:\nbuy 2', 'orders.under-reservation'],
  ['In round 3:\nbuy 2', 'orders.under-reservation'],
  ['Next turn\nbuy 2', 'orders.under-reservation'],
  ['만약 러시아가 공격하면:\nbuy 2', 'orders.under-reservation'],
  ['If Berlin falls, buy 2', 'orders.with-reservation'],
  ["don't move 2 to Berlin", 'orders.with-reservation'],
  ['buy 2 if Berlin falls', 'orders.left-over'],
  ['buy 2, move 1 to Paris', 'orders.unknown'],
  ['move 2 to Berlin (12 gold)', 'orders.left-over'],
  ['buy tanks (3)', 'orders.unknown'],
  ['move 1.5 to Berlin', 'orders.bad-count'],
  ['êóïèòü 2', 'orders.garbled'],
])('%j is wrong', (text, code) => {
  expect(judge(text).refusals.map(({ reason }) => reason.code)).toEqual([code]);
});

test.each([
  ['move 2 to Berlni', 'Berlin'],
  ['mvoe 2 to Berlni', 'move'],
  ['move 2 to Berlni at once', null],
  ['move 20 to Berlni', null],
])('"did you mean" offers only what would be accepted: %s', (text, suggestion) => {
  expect(judge(text).refusals[0].reason.values.suggestion).toBe(suggestion);
});

test('a reworded order is kept as a line that means it anywhere, beside what was typed', () => {
  const { turn } = judge('*buy 1*\nMove:\n[i]2 to Berlin[/i]');
  expect(turn).toMatchObject([
    { number: 1, text: '*buy 1*' },
    { number: 3, text: 'Move: 2 to Berlin', typed: '[i]2 to Berlin[/i]' },
  ]);
  expect(turn.map(({ text }) => rules.readLine(text).order)).toEqual(turn.map(({ order }) => order));
});

test('every line is accounted for', () => {
  const text = 'Hi!\nPurchases:\nbuy 1\nTotal: 6\nNo moves\nBerlin\nmove to\n\n# why not\n--\nAnna';
  const { turn, chat, doubts, unread } = judge(text);
  const numbers = [...turn, ...chat, ...doubts, ...unread].map(({ number }) => number);
  expect(numbers.sort((a, b) => a - b)).toEqual(numberLines(text).map(({ number }) => number));
});

describe('what only the game can tell', () => {
  const reason = kit.phrase('orders.nothing');
  const judgeWith = (readings, text) => {
    const readLine = (line, ...rest) => readings[line] ?? rules.readLine(line, ...rest);
    return judgeTyped({ ...rules, readLine }, { round: 2 }, 'france', numberLines(text));
  };
  const buying = { is: 'orders', orders: [{ verb: 'buy', count: 2 }] };

  test.each(['buy 1, 2', 'buy 1, 2; move 1 to Berlin'])('a line with two readings is not parted: %s', (text) => {
    const refusalsIf = (isAmbiguous) =>
      judgeWith({ 'buy 1, 2': { is: 'fault', fault: reason, isAmbiguous } }, text).refusals;
    expect([refusalsIf(false), refusalsIf(true)]).toEqual([[], [{ line: 1, reason }]]);
  });

  test("a line with an order's shape is not talk", () => {
    const doubtsIf = (hasShape) => judgeWith({ '2 aye': { is: 'doubt', reason, hasShape } }, '2 aye').doubts;
    expect([doubtsIf(false), doubtsIf(true)]).toMatchObject([[], [{ reason }]]);
  });

  test("a line's number reaches the game with the first of several orders, and so does a heading of one small word", () => {
    expect(judgeWith({ '2. aye': buying }, '2. aye, move 1 to Berlin').turn).toHaveLength(2);
    expect(judgeWith({ 'Yes: 2': buying }, 'Yes:\n2').turn).toHaveLength(1);
  });
});

test('a footer of any length is talk, but no order of that length is', () => {
  const footer = 'This email and any attachments are confidential. '.repeat(30);
  expect(outcomeOf(`buy 1\n${footer}`)).toBe('clear');
  expect(outcomeOf(`buy 1\n--\n${footer}`)).toBe('clear');
  expect(outcomeOf(`move 2 tanks to Berlin. ${footer}`)).toBe('wrong');
});

test('to go without a unit is talk above the orders, and may take one back below them', () => {
  expect(outcomeOf('On second thoughts, no tanks this year.\nmove 2 to Berlin')).toBe('clear');
  expect(outcomeOf('buy 1\n\nOn second thoughts, no tanks this year.')).toBe('in doubt');
});
