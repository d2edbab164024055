import { expect, test } from 'vitest';
import { isSaltLine } from '../../src/base/lines.ts';
import { resolutionSecret } from '../../src/dice/protocol.ts';
import { auditRecordSchema } from '../../src/ledger/record.ts';
import { eventfulGame, ford } from '../support/ledger-writer.ts';

function gameWithSecrets() {
  const host = eventfulGame(ford);
  host.submit('south', 'send 5 to Stonebridge');
  const message = { value: { from: 'north', to: ['south'], text: 'a private word' }, opens: 'never' };
  host.write('press', {}, { parts: { message } });
  return host;
}

const UNTIL_THE_END = ['yield 9', 'send 5 to Stonebridge', '"kind":"gold"'];
const FOR_EVER = ['north@example.org', 'a private word'];

test('while a game runs, its record holds nothing that is not yet revealed', () => {
  const host = gameWithSecrets();
  const text = JSON.stringify(auditRecordSchema.parse(host.record));
  const salts = host.entries.slice(-2).flatMap((entry) => Object.values(entry.parts).map((part) => part.salt));
  const secrets = [host.gameSecret, resolutionSecret(host.gameSecret, host.n), ...salts];
  for (const secret of [...UNTIL_THE_END, ...FOR_EVER, ...secrets]) expect(text).not.toContain(secret);
  for (const open of ['yield 1', 'salt pepper']) expect(text).toContain(open);
});

test('the end opens all but addresses and private press, and changes no hash', () => {
  const host = gameWithSecrets();
  const before = host.record;
  host.end();
  const text = JSON.stringify(host.record);
  for (const open of [...UNTIL_THE_END, host.gameSecret]) expect(text).toContain(open);
  for (const secret of FOR_EVER) expect(text).not.toContain(secret);
  expect(host.record.ledger.at(-2).hash).toBe(before.head);
  expect([before, host.record].map(({ resolutions }) => resolutions[0].rolls.length)).toEqual([0, 1]);
});

test('what is written after an end that was rolled back is withheld again', () => {
  const host = eventfulGame(ford);
  host.end();
  host.rekey();
  host.stand('north', 'yield 77');
  expect(JSON.stringify(host.record)).not.toMatch(new RegExp(`yield 77|${host.gameSecret}`));
});

test('a voided turn stays in the summary, and counts for nobody’s luck', () => {
  const { resolutions, luck, moderation } = eventfulGame(ford).record;
  expect(resolutions.map((each) => (each.void ? `${each.n} void` : each.n))).toEqual([0, 1, '2 void', 4, 5]);
  expect(Object.keys(resolutions[1])).toEqual(['n', 'commitment', 'secret', 'orders', 'beacon', 'seed', 'rolls']);
  expect(luck.map(({ by, dice }) => [by, dice])).toEqual([
    ['north', 3 + 7],
    ['south', 2 + 8],
  ]);
  expect(moderation).toMatchObject([{ act: 'rollback', details: { voided: '2' } }, { act: 'edit' }]);
});

test('a salt line is told from an order in each language', () => {
  expect(['salt x', 'Salt: 42', '- соль перец', '소금 후추'].filter((line) => !isSaltLine(line))).toEqual([]);
  expect(['salt', 'salty dog', 'move 1 inf to Salt Lake', 'сольдо 3'].filter(isSaltLine)).toEqual([]);
});
