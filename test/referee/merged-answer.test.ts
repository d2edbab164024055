/** A receipt and the report that follows at once are one mail. */

import { expect, onTestFinished, test } from 'vitest';
import { startRelay } from '../support/drand.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';

const SOLO = {
  ...ALPHA,
  players: [ALPHA.players[0]],
  bots: ['russia', 'germany', 'france', 'britain', 'ottoman', 'italy', 'usa'],
};

/** All that one reply brings its sender, which must be one mail. */
async function theOneAnswer(table, from, text, options = {}) {
  const caused = await table.deliver(table.compose(from, text, { replyTo: table.lastTo(from), ...options }));
  const own = caused.filter(({ to }) => to === from);
  expect(own).toHaveLength(1);
  return own[0];
}

test("it opens with the receipt, and stays in the sender's thread", async () => {
  const table = await Table.open();
  const mail = await theOneAnswer(table, AUSTRIA, FIRST_TURN, { messageId: '<mine@test.example>' });
  expect(mail).toMatchObject({ isReply: true, inReplyTo: '<mine@test.example>' });
  expect(mail.subject).toBe('[alpha] Orders accepted for turn 1 · Waiting for Russia (turn 2)');
  expect(mail.flat).toMatch(/are accepted.*Buy 6 infantry.*its report follows.*Waiting for Russia.*CHRONICLE/);
  expect(table.lastTo(ALLIES).flat).not.toContain('are accepted');
});

test('a reply to it counts for the new turn, as it says', async () => {
  const table = await Table.open(SOLO);
  const mail = await theOneAnswer(table, AUSTRIA, FIRST_TURN);
  expect(mail.subject).toBe('[alpha] Your move: Austria-Hungary (turn 9) · Orders accepted for turn 1');
  expect(mail.flat).toContain('Orders in a reply to this mail are for turn 9');
  expect(table.home.store.outbox.keptSince('').at(-2)).toMatchObject({ recipient: AUSTRIA, calls_for: 9 });
  expect((await table.reply(AUSTRIA, 'pass')).flat).toContain('orders for turn 9 are accepted');
});

test('after a mail that was copied to others, only the new mail can be replied to', async () => {
  const table = await Table.open(SOLO);
  const welcome = table.lastTo(AUSTRIA);
  const mail = await theOneAnswer(table, AUSTRIA, FIRST_TURN, { headers: ['Cc: friend@example.org'] });
  expect(mail.flat).toContain('had other recipients');
  expect((await table.send(AUSTRIA, 'status', { replyTo: welcome })).subject).not.toContain('Status');
  expect((await table.send(AUSTRIA, 'pass', { replyTo: mail })).flat).toContain('turn 9 are accepted');
});

test('a reader of digests gets the receipt alone, and a correction to it lands on no later turn', async () => {
  const table = await Table.open();
  await table.reply(AUSTRIA, 'reports digest');
  const mail = await theOneAnswer(table, AUSTRIA, FIRST_TURN);
  expect(mail.subject).toBe('[alpha] Orders accepted for turn 1');
  expect(mail.flat).toContain('You get digests');
  await table.play(7);
  expect((await table.send(AUSTRIA, 'pass', { replyTo: mail })).flat).toContain('a mail about turn 1');
});

test('under review the receipt tells nothing of how the turn went', async () => {
  const table = await Table.open({ ...SOLO, review: true });
  const mail = await theOneAnswer(table, AUSTRIA, FIRST_TURN);
  expect(mail.subject).toBe('[alpha] Orders accepted for turn 1');
  expect(mail.flat).toContain('once the moderator has read it');
  expect(mail.flat).not.toMatch(/CHRONICLE|turn 9/);
});

test('a status that is asked for beside the orders shows the game after them', async () => {
  const table = await Table.open();
  const mail = await theOneAnswer(table, AUSTRIA, `status\n${FIRST_TURN}`);
  expect(mail.flat).toMatch(/are accepted.*Waiting for Russia.*CHRONICLE/);
  expect(mail.flat).not.toMatch(/Your move|awaited from Austria/i);
});

test('with a beacon the receipt tells of the lock, and promises no report below', async () => {
  const relay = await startRelay();
  onTestFinished(relay.close);
  const table = await Table.open({ ...ALPHA, beacon: true }, { beacon: { urls: [relay.url] } });
  const mail = await theOneAnswer(table, AUSTRIA, FIRST_TURN);
  expect(mail.subject).toBe('[alpha] Orders accepted for turn 1');
  expect(mail.flat).toMatch(/are accepted.*are locked/);
  expect(mail.flat).not.toMatch(/is resolved|CHRONICLE/);
});

test("the moderator's answer opens the closing report, and the news is told once", async () => {
  const table = await Table.open();
  await table.play(1);
  const rolledBack = await theOneAnswer(table, MODERATOR, 'password gm-secret\nmod rollback because of a slip');
  expect(rolledBack.flat.match(/void/g)).toHaveLength(table.lastTo(ALLIES).flat.match(/void/g).length);
  const closing = await theOneAnswer(table, MODERATOR, 'password gm-secret\nmod end because it is late');
  expect(closing.subject).toMatch(/^\[alpha\] Game over.* · Done$/);
  expect(closing.text).toContain(table.audit().gameSecrets[0]);
});
