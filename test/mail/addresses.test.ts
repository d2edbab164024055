import { expect, test } from 'vitest';
import { mailboxOf } from '../../src/files/addresses.ts';
import { addressSchema } from '../../src/files/fields.ts';

test.each([
  ['Anna.Berger+alpha@googlemail.com', 'annaberger@gmail.com', true],
  ['anna.berger@ya.ru', 'anna-berger@yandex.com', true],
  ['anna@me.com', 'anna@icloud.com', true],
  ['anna+alpha@example.org', 'anna@example.org', true],
  ['anna@почта.рф', 'anna@xn--80a1acny.xn--p1ai', true],
  ['anna.berger@example.org', 'annaberger@example.org', false],
  ['anna.berger@yandex.ru', 'annaberger@yandex.ru', false],
  ['anna@mail.ru', 'anna@bk.ru', false],
  ['+1@example.org', '+2@example.org', false],
])('%s and %s are one mailbox: %s', (one, other, isSame) => {
  expect(mailboxOf(one) === mailboxOf(other)).toBe(isSame);
});

test('a file may give an international domain in its own letters', () => {
  expect(addressSchema.parse(' Anna@Почта.рф ')).toBe('anna@xn--80a1acny.xn--p1ai');
});
