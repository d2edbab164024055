/** What real providers do to mail, and what the referee makes of it. */

import { describe, expect, test } from 'vitest';
import { readMail } from '../../src/mail/read.ts';
import { composeMail } from '../../src/mail/transports/compose.ts';
import { healthOf } from '../../src/referee/channels/health.ts';
import { ignoredMail, outboxState } from '../../src/referee/channels/mail/queues.ts';
import { replaceMessageId } from '../support/mail-servers.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, Table } from '../support/table.ts';

const SIGNED_TURN = `password swordfish\n${FIRST_TURN}`;
const unsent = (table) => outboxState(table.home).mail;
const missed = (table) => table.audit().ledger.filter(({ fields }) => fields.act === 'missed-deadline');

describe('where the server replaces the Message-ID', () => {
  /** As a mail program answers: the old References, and then the id that it was shown. */
  async function reply(table, original, text) {
    const source = await composeMail(original, table.home.config);
    const { messageId, references } = await readMail(Buffer.from(replaceMessageId(`${source}`)), table.home.config);
    expect(messageId).not.toBe(original.messageId);
    const chain = [...references.toReversed(), messageId].join('\r\n ');
    return table.send(original.to, text, { headers: [`In-Reply-To: ${messageId}`, `References: ${chain}`] });
  }

  test('a reply needs no password, `confirm` finds its own check, and a reply to an old turn is refused', async () => {
    const table = await Table.open();
    const call = table.lastTo(AUSTRIA);
    const first = await reply(table, call, `check\n${FIRST_TURN}`);
    await reply(table, first, 'check\nbuy 1 inf');
    expect((await reply(table, first, 'confirm')).flat).toContain('Serbia');
    expect(table.show().resolutions).toBe(1);

    await table.play(7);
    expect(table.show().due).toEqual(['austria']);
    const { turn } = table.show();
    expect((await reply(table, call, 'password swordfish\nbuy 1 inf')).flat).toMatch(/turn 1\b/);
    expect(table.show().turn).toBe(turn);
  });
});

describe('another spelling of a mailbox', () => {
  const withAustriaAt = (email, ...others) => ({
    ...ALPHA,
    players: ALPHA.players.map((player, index) => ({ ...player, email: [email, ...others][index] ?? player.email })),
  });

  test.each([
    ['anna.berger@gmail.com', 'AnnaBerger+phone@googlemail.com'],
    ['annaberger+alpha@gmail.com', 'a.nna.berger@gmail.com'],
    ['anna-b@yandex.ru', 'anna.b@ya.ru'],
    ['anna@xn--80a1acny.xn--p1ai', 'anna@почта.рф'],
  ])('%s plays from %s, and is answered at the first', async (stored, from) => {
    const table = await Table.open(withAustriaAt(stored));
    const caused = await table.deliver(table.compose(from, SIGNED_TURN, { subject: 'my turn' }));
    expect(table.show().resolutions).toBe(1);
    expect(caused.filter((mail) => mail.isReply).map((mail) => mail.to)).toEqual([stored]);
  });

  test('matches a member who is stored with a domain in its own letters', async () => {
    const table = await Table.open();
    const [row] = table.home.store.games.membersAt(AUSTRIA);
    table.home.store.games.saveMember({ ...row, address: 'anna@почта.рф' });
    await table.send('anna@xn--80a1acny.xn--p1ai', SIGNED_TURN);
    expect(table.show().resolutions).toBe(1);
  });

  test('never lets one member act as another, and tells two apart by their secrets', async () => {
    const table = await Table.open(withAustriaAt('me+a@example.org', 'me+g@example.org'));
    await table.send('me+g@example.org', SIGNED_TURN, { replyTo: table.lastTo('me+a@example.org') });
    expect(table.show().resolutions).toBe(0);
    await table.send('me@example.org', FIRST_TURN, { replyTo: table.lastTo('me+a@example.org') });
    expect(table.show().resolutions).toBe(1);
  });

  test('gets round no limit on answers', async () => {
    const table = await Table.open();
    const before = table.sent.length;
    for (let tag = 0; tag < 10; tag += 1) await table.send(`austria+${tag}@example.org`, 'status');
    expect(table.sent.slice(before).map((mail) => mail.to)).toEqual(Array(6).fill(AUSTRIA));
  });
});

describe('junk', () => {
  const arrive = (table, source, where) => {
    table.mailbox.push({ source, receivedAt: table.now, ...where });
    return table.tick();
  };

  test('that proves itself is obeyed, and once only if it is then moved', async () => {
    const table = await Table.open();
    const mail = table.compose(AUSTRIA, FIRST_TURN, { replyTo: table.lastTo(AUSTRIA) });
    await arrive(table, mail, { isJunk: true });
    expect(table.show().resolutions).toBe(1);
    expect(await arrive(table, mail)).toEqual([]);
  });

  test.each([
    [AUSTRIA, FIRST_TURN, undefined],
    [AUSTRIA, 'reset password', undefined],
    ['new@example.org', 'observe', undefined],
    ['spam@example.org', 'Cheap dice', 'Hello'],
  ])('from %s with %j gets no answer, is listed, and is heard once it is moved', async (from, text, subject) => {
    const table = await Table.open();
    const mail = table.compose(from, text, subject && { subject });
    expect(await arrive(table, mail, { isJunk: true })).toEqual([]);
    expect(ignoredMail(table.home)).toMatchObject([{ from, fault: expect.stringContaining('spam') }]);
    expect(await arrive(table, mail)).toMatchObject([{ to: from }]);
    expect(await arrive(table, mail)).toEqual([]);
  });

  test('from long before this turn, or that is no mail, is only listed', async () => {
    const table = await Table.open();
    await arrive(table, table.compose(AUSTRIA, SIGNED_TURN), { isJunk: true, receivedAt: '2026-12-20T12:00:00.000Z' });
    await arrive(table, Buffer.from('\0\0'), { isJunk: true });
    expect([table.show().resolutions, ignoredMail(table.home).length]).toEqual([0, 2]);
    expect(healthOf(table.home).mailbox.setAside).toBe(0);
  });
});

describe('a refusal', () => {
  const tooLarge = { is: 'rejected', cause: 'size', reason: '552 too big' };

  test('for size has the mail go without its pictures, and say so', async () => {
    const table = await Table.open(ALPHA, { maps: true });
    table.refuse = (mail) => (mail.attachments.length > 0 ? tooLarge : undefined);
    await table.signed(AUSTRIA, FIRST_TURN);
    const call = table.lastTo(ALLIES);
    expect(call.flat).toContain('comes without its pictures.');
    expect(call.html).not.toContain('cid:');
    expect([unsent(table), table.home.store.bounces.all()]).toEqual([[], []]);
  });

  test('for size then takes the attachments, and in the end keeps the mail', async () => {
    const table = await Table.open();
    table.refuse = (mail) => (mail.attachments.length > 0 ? tooLarge : undefined);
    expect((await table.mod('show')).flat).toContain('without its pictures and attachments.');
    table.refuse = () => tooLarge;
    await table.mod('who');
    expect(unsent(table)).toMatchObject([{ attempts: 3, retryAt: expect.any(String) }]);
  });

  test('in unknown words blames nobody, holds up no other mail, stops the deadline, and is tried again', async () => {
    const table = await Table.open();
    table.refuse = (mail) =>
      mail.to === ALLIES && !mail.isReply ? { is: 'rejected', cause: 'other', reason: '554 no' } : undefined;
    await table.signed(AUSTRIA, FIRST_TURN);
    expect(await table.signed(ALLIES, 'help')).toBeDefined();
    await table.tick('4d');
    expect([missed(table), table.home.store.bounces.all(), healthOf(table.home).outbox.ok]).toEqual([[], [], false]);
    table.refuse = undefined;
    expect((await table.tick('1h'))[0]).toMatchObject({ to: ALLIES, subject: expect.stringContaining('Your move') });
    expect(Date.parse(table.show().deadline) - Date.parse(table.now)).toBe(3 * 86_400_000);
  });

  test('that names a block of a day is not tried again within it', async () => {
    const table = await Table.open();
    let tries = 0;
    table.refuse = () => ++tries && { is: 'account-fault', reason: 'SPAM', blockMs: 87_000_000, mayBeTheMail: true };
    await table.signed(AUSTRIA, FIRST_TURN);
    for (const wait of ['2h', '22h']) await table.tick(wait);
    table.refuse = undefined;
    expect(tries).toBe(1);
    await table.tick('15m');
    expect([unsent(table), table.home.store.bounces.all()]).toEqual([[], []]);
  });

  test("of one mail, in the words for a blocked account, doesn't keep the outbox paused", async () => {
    const table = await Table.open();
    const spam = { is: 'account-fault', reason: '550 spam message rejected', mayBeTheMail: true };
    table.refuse = (mail) => (mail.text.includes('cheap dice') ? spam : undefined);
    await table.signed(AUSTRIA, 'press germany\ncheap dice\nend');
    await table.signed(AUSTRIA, FIRST_TURN);
    for (let hours = 0; hours < 5; hours += 1) await table.tick('1h');
    expect(table.mailTo(ALLIES).map((mail) => mail.subject)).toContainEqual(expect.stringContaining('Your move'));
    expect(table.lastTo(GERMANY).subject).toContain('Russia');
    expect(outboxState(table.home).paused).toBeNull();
    expect(unsent(table).map((mail) => mail.status)).toContain('failed');
  });
});

describe('a notice that a mail was not sent', () => {
  const GMAIL = { dmarc: { host: 'mx.google.com' } };
  const LIMIT = 'You have reached a limit for sending mail. Your message was not sent.';
  const notify = (table, replyTo, { text = LIMIT, headers = [] } = {}) =>
    table.deliver(table.compose('mailer-daemon@googlemail.com', text, { subject: 'Failure', replyTo, headers }));
  const FORGED = { headers: ['Authentication-Results: mx.google.com; dmarc=fail header.from=googlemail.com'] };

  test.each([true, false])(
    'from the provider (naming it: %s) has it sent until it goes, with its whole time',
    async (isNamed) => {
      const table = await Table.open(ALPHA, GMAIL);
      const call = table.lastTo(AUSTRIA);
      for (const wait of ['1h', '2h', '4h', '8h', '8h']) {
        await notify(table, isNamed ? call : undefined);
        expect(healthOf(table.home).outbox.ok).toBe(false);
        expect((await table.tick(wait)).map((mail) => mail.messageId)).toContain(call.messageId);
      }
      await table.tick('71h');
      expect([missed(table), unsent(table), table.home.store.bounces.all()]).toEqual([[], [], []]);
      await table.tick('2h');
      expect(missed(table)).not.toEqual([]);
    },
  );

  test('that is forged pauses nothing, and wins its forger two hours at most', async () => {
    const table = await Table.open(ALPHA, GMAIL);
    const call = table.lastTo(AUSTRIA);
    const deadline = Date.parse(table.show().deadline);
    await notify(table, undefined, FORGED);
    await notify(table, '<guess@example.org>', FORGED);
    expect(unsent(table)).toEqual([]);
    for (let hours = 0; hours < 6; hours += 1) {
      await notify(table, call, FORGED);
      expect(outboxState(table.home).paused).toBeNull();
      await table.tick('1h');
    }
    expect(Date.parse(table.show().deadline) - deadline).toBe(2 * 3_600_000);
    await table.tick('3d');
    expect(missed(table)).not.toEqual([]);
  });

  test('for its size has it go again without its pictures, but not hours later', async () => {
    const table = await Table.open();
    const text = `${AUSTRIA}\n552 5.3.4 message too big`;
    expect(await notify(table, table.lastTo(AUSTRIA), { text })).toMatchObject([
      { to: AUSTRIA, flat: expect.stringContaining('without its pictures') },
    ]);
    await table.tick('3h');
    expect(await notify(table, table.lastTo(GERMANY), { text })).toEqual([]);
    expect(table.home.store.outbox.keptSince('')).toEqual([]);
  });
});
