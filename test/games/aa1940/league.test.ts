/** Global's orders as the forums write them. */

import { expect, test } from 'vitest';
import { numberLines } from '../../../src/base/lines.ts';
import { judgeTyped } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';

const rules = loadRules('aa1940', { board: 'global' });

function judge(turn, text) {
  const position = rules.readPosition({ base: 'opening', turn });
  const judged = judgeTyped(rules, position, turn, numberLines(text));
  const orders = judged.turn.map(({ order }) => rules.writeOrder(order, position, turn, 'en')).join('; ');
  return { orders, doubts: judged.doubts.length, refusals: judged.refusals.map(({ reason }) => reason.code) };
}

test.each([
  ['britain', 'UK1\nbuy 1 inf', 'buy 1 inf'],
  ['britain', 'UK 1:\nbuy 1 inf', 'buy 1 inf'],
  ['usa', 'US1: buy 2 CV', 'buy 2 aircraft carrier'],
  ['ussr', 'R1 - DOW on Japan', 'declare war on Japan'],
  ['japan', 'J1 DOW USA, France', 'declare war on United States; declare war on France'],
  ['japan', 'DOW on the UK, the Dutch and France', 'declare war on United Kingdom; declare war on France'],
  ['britain', 'UKE buy 6 inf\nUKP buy 3 inf', 'buy 6 inf for europe; buy 3 inf for pacific'],
  ['china', 'Hunan: 6 inf + Flying Tiger from Szech', 'move 6 inf, 1 fighter from Szechwan to Hunan'],
  ['anzac', '2 ftr NZ -> Qld', 'move 2 fighter from New Zealand to Queensland'],
  ['usa', '1 ftr PI -> Guam', 'move 1 fighter from Philippines to Guam'],
  ['italy', 'Kenya: 1 inf It Som', 'move 1 inf from Italian Somaliland to Kenya'],
])('%s writes "%s"', (seat, text, orders) => {
  expect(judge(seat, text)).toMatchObject({ orders, doubts: 0 });
});

test.each([
  ['japan', 'J2: declare war on USA'],
  ['japan', 'US1: declare war on France'],
  ['japan', 'J1 DOW'],
])('for %s, "%s" is no order, and is in doubt', (seat, text) => {
  expect(judge(seat, text)).toMatchObject({ orders: '', doubts: 1 });
});

test.each([
  ['DOW on France and the Dutch', 'orders.left-over'],
  ['buy 1 mIC', 'aa1940.which-factory'],
])('"%s" is refused', (text, code) => {
  expect(judge('japan', text).refusals).toEqual([code]);
});
