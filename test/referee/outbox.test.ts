import { expect, test } from 'vitest';
import { handleWaitingMail } from '../../src/daemon/passes.ts';
import { storeMail } from '../../src/referee/channels/mail/incoming/intake.ts';
import { sendOwed } from '../../src/referee/channels/mail/outgoing/sending.ts';
import { outboxState, retryUnsent } from '../../src/referee/channels/mail/queues.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

test("a deferred mail keeps its Message-ID and its place, and holds up nobody else's", async () => {
  const table = await Table.open();
  const tried = [];
  table.refuse = (mail) =>
    mail.to === AUSTRIA && tried.push(mail.messageId) ? { is: 'deferred', reason: '451 later' } : undefined;
  await table.signed(AUSTRIA, FIRST_TURN);
  await table.signed(AUSTRIA, 'help');
  expect(table.mailTo(GERMANY)).toHaveLength(2);

  for (const wait of ['29s', '1s', '59s', '1s']) await table.tick(wait);
  expect(tried).toEqual(Array(3).fill(tried[0]));
  table.refuse = undefined;
  const sent = await table.tick('2m');
  expect(sent.map((mail) => mail.subject)).toEqual([
    expect.stringContaining('Orders accepted for turn 1'),
    '[alpha] Your question answered',
  ]);
  expect(sent[0].messageId).toBe(tried[0]);
});

test('an account fault pauses the outbox, and marks no address', async () => {
  const table = await Table.open();
  let tries = 0;
  table.refuse = () => ++tries && { is: 'account-fault', reason: '550 5.4.5 quota' };
  await table.signed(AUSTRIA, FIRST_TURN);
  await table.tick('10m');
  expect(tries).toBe(1);
  expect(outboxState(table.home)).toMatchObject({ paused: { reason: '550 5.4.5 quota' }, mail: { length: 4 } });
  expect(table.home.store.bounces.all()).toEqual([]);

  table.refuse = undefined;
  retryUnsent(table.home);
  await table.flush();
  expect(outboxState(table.home).mail).toEqual([]);
});

test('a mail that is refused for good is kept, and the moderator is told once', async () => {
  const table = await Table.open();
  table.refuse = (mail) =>
    mail.to === ALLIES ? { is: 'rejected', reason: '550 no such user', cause: 'recipient' } : undefined;
  await table.play(1);
  await table.mod('announce Hello\nend');
  expect(table.mailTo(MODERATOR).filter((mail) => mail.subject.includes('bounces'))).toHaveLength(1);
  expect(outboxState(table.home).mail.map((mail) => mail.status)).toEqual(['failed', 'failed']);
});

test('the daily limit holds mail until the next day', async () => {
  const table = await Table.open(ALPHA, { limits: { sentADay: 6 } });
  await table.signed(AUSTRIA, FIRST_TURN);
  await table.tick('23h');
  expect(table.sent).toHaveLength(6);
  await table.tick('2h');
  expect(outboxState(table.home).mail).toEqual([]);
});

test('old mail is forgotten, and still counts once', async () => {
  const table = await Table.open({ ...ALPHA, deadline: 'none' });
  const mail = table.compose(AUSTRIA, 'password swordfish\nlose art, inf');
  await table.deliver(mail);
  await table.tick('91d');
  expect(table.home.store.inbox.withVerdict('answered')).toMatchObject([{ mail: null }]);
  expect(await table.deliver(mail)).toEqual([]);
});

test('in a rush only answers go out, each after any mail that its reader is owed', async () => {
  const table = await Table.open();
  const welcomes = table.sent.length;
  const mails = [
    table.compose(AUSTRIA, `password swordfish\n${FIRST_TURN}`),
    table.compose(GERMANY, 'password pickelhaube\nhelp'),
  ];
  for (const source of mails) await storeMail(table.home, { source, receivedAt: table.now, origin: 'a test' });
  await handleWaitingMail(table.home);

  await sendOwed(table.home, table.post.courier, undefined, () => true);
  expect(table.sent.slice(welcomes).map(({ to, isReply }) => [to, isReply])).toEqual([
    [AUSTRIA, true],
    [GERMANY, false],
    [GERMANY, true],
  ]);
  expect(outboxState(table.home).mail).toHaveLength(2);
});
