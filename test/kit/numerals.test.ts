import { expect, test } from 'vitest';
import { numeralAt, splitWords, withoutOrdinalEndings } from '../../src/kit/index.ts';

const numeralIn = (text) => numeralAt(text, splitWords(text), 0);

test.each([
  ['3 армии', '3', false, 1],
  ['3-х отрядов', '3', false, 2],
  ['3-ья армия', '3', true, 2],
  ['3rd army', '3', true, 2],
  ['трём', '3', false, 1],
  ['пару', '2', false, 1],
  ['пятью', '5', false, 1],
  ['пятую', '5', true, 1],
])('«%s» opens on a number', (text, digits, isOrdinal, length) => {
  expect(numeralIn(text)).toEqual({ digits, isOrdinal, length });
});

test('«семья» is no seven', () => {
  expect(numeralIn('семья')).toBeUndefined();
});

test('only an ordinal ending is taken off', () => {
  expect(withoutOrdinalEndings('1-ю армию в 4-м/з, 2СВ, 2-мя')).toBe('1 армию в 4-м/з, 2СВ, 2-мя');
});
