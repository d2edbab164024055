import { expect, test } from 'vitest';
import { causeOf } from '../../src/mail/refusals.ts';

test.each([
  ['550 The email account that you tried to reach does not exist.', 'recipient'],
  ['550 5.2.1 The email account that you tried to reach is disabled.', 'recipient'],
  ['552 5.2.2 The email account that you tried to reach is over quota.', 'other'],
  ['550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents delivery.', 'other'],
  ['host mx.example.org [10.5.1.1] said: 554 refused', 'other'],
  ['host mx.example.org [10.5.3.4] said: 550 5.1.1 refused', 'recipient'],
])('only a bad address is blamed on the recipient: %s', (words, cause) => {
  expect(causeOf(words, true)).toBe(cause);
});
