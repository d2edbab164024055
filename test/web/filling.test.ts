/** How the page turns an offer into a line, with no browser. */

import { expect, test } from 'vitest';
import { orderMail } from '../../src/browser/offline/mail.ts';
import { Stock } from '../../src/browser/offline/stock.ts';
import {
  begin,
  everything,
  fitting,
  lineOf,
  mostOf,
  pastForced,
  withPicks,
} from '../../src/browser/protocol/filling.ts';

const choice = (text, more) => ({ text, label: text, ...more });
const item = (text, most, price) => ({ text, label: text, most, price });
const units = { pick: 'counts', prompt: '', items: [item('inf', 3), item('tank', 2)] };
const goals = {
  pick: 'one',
  prompt: '',
  choices: [
    choice('to near', { place: 'near' }),
    choice('to far', { place: 'far', for: ['tank'], most: 1 }),
    choice('to far by rail', { place: 'far', for: ['inf', 'tank'], most: 3 }),
  ],
};
const move = { title: 'Move', parts: ['move', units, goals] };

test.each([
  { picks: [[1, 1]], texts: ['to near', 'to far'] },
  { picks: [[1, 2]], texts: ['to near', 'to far by rail'] },
  {
    picks: [
      [1, 2],
      [0, 3],
    ],
    texts: ['to near'],
  },
])('the units $picks take the first way that fits to each place', ({ picks, texts }) => {
  const filling = withPicks(begin(move), units, new Map(picks));
  expect(fitting(filling, goals).map(({ text }) => text)).toEqual(texts);
});

test('a blank that leaves no choice is skipped', () => {
  expect(lineOf(pastForced(withPicks(begin(move), units, everything(units))))).toBe('move 3 inf, 2 tank to near');
  const lone = { pick: 'some', prompt: '', choices: [choice('bef')] };
  expect(lineOf(begin({ parts: ['hold', lone, { pick: 'number', least: 2, most: 2 }] }))).toBe('hold bef 2');
});

test('a purchase stops at its budget, in fractions too', () => {
  const shop = { pick: 'counts', prompt: '', budget: 1, items: [item('bow', 99, 0.1), item('axe', 99, 0.7)] };
  expect(mostOf(shop, new Map([[1, 1]]), 0)).toBe(3);
});

test('offline, a unit that has moved is not offered for an attack from its space, and its twin still is', () => {
  const stock = new Stock(
    [{ title: 'Move', place: 'metz', taken: [{ text: 'gec', count: 1 }] }],
    new Set(['metz', 'aachen']),
  );
  const attackers = ['gec from metz', 'gec from metz', 'gec from aachen'].map((text) => choice(text));
  const { parts } = stock.leftOf({ title: 'Attack', parts: [{ pick: 'some', choices: attackers }] }, 'verdun');
  expect(parts[0].choices.map(({ text }) => text)).toEqual(['gec from metz', 'gec from aachen']);
});

test('a prefilled mail names its seat, asks for a password that is required, and never overruns a link', () => {
  const board = { game: 'alpha', turn: 3, seats: ['a', 'b'] };
  const mail = { to: 'referee@example.org', ticket: 'TICKET', needsPassword: true };
  expect(orderMail({ board, mail }, 'b', 'pass').body).toBe(
    'game alpha\r\nturn 3\r\npassword \r\nseat b\r\npass\r\nend',
  );
  const long = orderMail({ board, mail }, 'b', 'купить 3 пехоты\n'.repeat(40));
  expect(long).toMatchObject({ isWhole: false, link: 'mailto:referee@example.org?subject=%5Balpha%5D' });
});
