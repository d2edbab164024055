import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { MAIL_LIMITS } from '../../src/mail/limits.ts';
import { probePost } from '../../src/mail/probe.ts';
import { hasDovecot, type MailServers, replaceMessageId, startMailServers } from '../support/mail-servers.ts';
import { drained, newHome, outgoing, PATIENTLY, postFor, quiet, rawMail, read, verdict } from './support.ts';

describe.skipIf(!hasDovecot)('with real servers', () => {
  let servers: MailServers;
  beforeAll(async () => {
    servers = await startMailServers();
  });
  afterEach(() => {
    servers.refuse = () => undefined;
    servers.alter = (source) => source;
    servers.isSpam = () => false;
  });
  afterAll(() => servers?.close());

  const settingsWith = (imap = {}, smtp = {}) => ({
    ...servers.settings,
    imap: { ...servers.settings.imap, ...imap },
    smtp: { ...servers.settings.smtp, ...smtp },
  });
  const texts = ({ mails }) => Promise.all(mails.map(({ source }) => verdict(source)));

  /** A mailbox of its own for one test. */
  function account(name, imap = {}) {
    const user = `${name}@example.org`;
    const { mailbox } = postFor(settingsWith({ user, ...imap }));
    return { user, mailbox, post: (text, isJunk = false) => servers.post(rawMail(text), { to: user, isJunk }) };
  }

  describe('the IMAP mailbox', () => {
    test('hands over each mail once, oldest first, and leaves it on the server', async () => {
      const { user, mailbox, post } = account('once', { port: servers.ports.starttls, tls: 'starttls' });
      expect((await drained(mailbox)).mails).toEqual([]);
      await post('one');
      await post('two');
      const first = await drained(mailbox);
      expect(await texts(first)).toEqual(['one', 'two']);
      expect(first.mails[1].origin).toBe('INBOX uid 2');
      expect(Math.abs(Date.parse(first.mails[0].receivedAt) - Date.now())).toBeLessThan(180_000);
      expect((await drained(mailbox, first.bookmark)).mails).toEqual([]);
      await post('three');
      expect(await texts(await drained(mailbox, first.bookmark))).toEqual(['three']);
      expect(servers.received(user)).toHaveLength(3);
    });

    test("passes on what `take` throws, and another account's bookmark skips nothing", async () => {
      const [old, moved] = [account('old'), account('moved')];
      await Promise.all([old.post('old'), moved.post('new')]);
      const full = new Error('disk full');
      await expect(old.mailbox.drain(undefined, () => Promise.reject(full))).rejects.toBe(full);
      const { bookmark } = await drained(old.mailbox);
      expect(await texts(await drained(moved.mailbox, bookmark))).toEqual(['new']);
    });

    test('goes on past a mail that is deleted during the drain', async () => {
      const { user, mailbox, post } = account('tidy');
      for (const text of ['one', 'doomed', 'three']) await post(text);
      const mails = [];
      await mailbox.drain(undefined, async (mail) => {
        mails.push(mail);
        const box = join(servers.folder, 'mail', user, 'Maildir', 'new');
        for (const file of readdirSync(box).map((name) => join(box, name))) {
          if (readFileSync(file).includes('doomed')) rmSync(file);
        }
      });
      expect(await texts({ mails })).toEqual(['one', 'three']);
    });

    test('reads the junk folder too, in order of arrival, and from a bookmark that knows only the inbox', async () => {
      const { user, mailbox, post } = account('junk');
      await post('old');
      const account8 = createHash('sha256').update(`127.0.0.1\n${user}\nINBOX`).digest('hex').slice(0, 8);
      const { bookmark } = await drained(mailbox);
      expect(bookmark).toMatch(new RegExp(`^${account8}\\.\\d+:1$`));

      await post('one');
      await setTimeout(1100);
      await post('two', true);
      await setTimeout(1100);
      await post('three');
      const second = await drained(mailbox, bookmark);
      expect(await texts(second)).toEqual(['one', 'two', 'three']);
      expect(second.mails[1]).toMatchObject({ origin: 'Unwanted uid 1', isJunk: true });
      expect(second.mails[2]).toMatchObject({ origin: 'INBOX uid 3', isJunk: false });
      await post('four', true);
      expect(await texts(await drained(mailbox, second.bookmark))).toEqual(['four']);
    });

    test('cuts a huge mail just past the limit', async () => {
      const { mailbox, post } = account('huge');
      await post(`${'x'.repeat(998)}\r\n`.repeat(MAIL_LIMITS.bytes / 900));
      const result = await drained(mailbox);
      expect(result.mails[0].source.length).toBe(MAIL_LIMITS.bytes + 1);
      expect(await texts(result)).toEqual(['mail.too-large']);
    });

    test('tells of new mail, comes back after a restart, and reads all again under new numbers', async () => {
      const { mailbox } = postFor(servers.settings);
      const onNews = vi.fn();
      const news = async () => {
        await vi.waitFor(() => expect(onNews).toHaveBeenCalled(), PATIENTLY);
        onNews.mockClear();
      };
      mailbox.watch(onNews);
      await news();
      await servers.post(rawMail('one'));
      await news();
      const { bookmark } = await drained(mailbox);

      await servers.stop();
      await expect(drained(mailbox, bookmark)).rejects.toMatchObject({ needsHost: false });
      onNews.mockClear();
      await servers.start();
      await servers.post(rawMail('two'));
      await news();
      const second = await drained(mailbox, bookmark);
      expect(await texts(second)).toEqual(['two']);

      await servers.renumber();
      expect(await texts(await drained(mailbox, second.bookmark))).toEqual(['one', 'two']);
    });
  });

  describe('the SMTP courier', () => {
    test('delivers several mails over one connection, and connects again after a restart', async () => {
      const stages = [];
      servers.refuse = (stage) => void stages.push(stage);
      const { courier } = postFor(servers.settings);
      const send = (subject) => courier.send(outgoing({ to: 'reader@example.org', subject }));
      expect(await Promise.all([send('one'), send('two')])).toEqual([{ is: 'sent' }, { is: 'sent' }]);
      expect(stages.filter((stage) => stage === 'login')).toHaveLength(1);
      await servers.stop();
      expect(await send('lost')).toMatchObject({ is: 'unreachable' });
      await servers.start();
      expect(await send('three')).toEqual({ is: 'sent' });
      const got = await Promise.all(servers.received('reader@example.org').map((source) => read(source)));
      expect(got.map(({ subject }) => subject)).toEqual(['one', 'two', 'three']);
    });

    const dead = { is: 'rejected', cause: 'recipient' };
    const refused = { is: 'rejected', cause: 'other' };
    const large = { is: 'rejected', cause: 'size' };
    const blocked = { is: 'account-fault', blockMs: undefined, mayBeTheMail: true };
    test.each([
      ['from', '553 5.7.1 not your address', { is: 'account-fault' }],
      ['login', '535 5.7.8 bad password secret', { is: 'account-fault' }],
      ['login', '454 4.7.0 try later', { is: 'unreachable' }],
      ['to', '451 4.3.0 try later', { is: 'deferred' }],
      ['to', '421 4.3.2 shutting down', { is: 'unreachable' }],
      ['to', '550 5.1.1 no such user', dead],
      ['to', '550 mailbox unavailable', dead],
      ['to', '552 5.2.2 mailbox full', refused],
      ['to', '554 5.7.1 Relay access denied', { is: 'account-fault' }],
      ['data', '452 4.3.1 no room', { is: 'deferred' }],
      ['data', '550 5.4.5 Daily user sending limit exceeded', { is: 'account-fault' }],
      ['data', '554 5.6.0 <token123@example.org> is malformed', refused],
      ['data', '550 Message was not accepted -- invalid mailbox', dead],
      ['to', '550 5.7.1 not wanted here', refused],
      ['to', '550 no', refused],
      ['to', '550 5.7.1 mailbox unavailable: blocked', refused],
      ['data', '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; WASCL UserAction: RefuseQuota', blocked],
      ['data', '550 5.2.1 message sending for this account is disabled', blocked],
      ['data', '550 spam message rejected', blocked],
      ['data', '554 5.7.1 Message rejected under suspicion of SPAM', { is: 'account-fault', blockMs: 87_000_000 }],
      ['data', '552 5.3.4 Your message exceeded the size limits', large],
      ['data', '552 no', large],
      ['from', '552 Message size exceeds fixed maximum message size', large],
      ['data', '554 5.2.3 message too big for the daily limit', large],
    ])('takes a refusal at %s, "%s", for what it is', async (at, reply, dispatch) => {
      servers.refuse = (stage) => (stage === at ? reply : undefined);
      const result = await postFor(servers.settings).courier.send(outgoing());
      expect(result).toMatchObject({ ...dispatch, reason: expect.stringContaining(reply.slice(0, 9)) });
      expect(result.reason).not.toMatch(/secret|token123/);
    });
  });

  describe('the probe', () => {
    const probe = (settings, roundTripMs?) => probePost(settings, newHome(), quiet, { roundTripMs });

    test('logs in twice and gets its own mail back, which nobody would answer', async () => {
      const findings = await probe(servers.settings);
      expect(findings.map(({ check, ok }) => [check, ok])).toEqual([
        ['IMAP login', true],
        ['SMTP login', true],
        ['Round trip', true],
        ['Reading', true],
        ['Reply token', true],
        ['Filing', true],
      ]);
      expect(await verdict(servers.received('referee@example.org').at(-1))).toBe('machine');
    });

    test.each([
      ['replaces the Message-ID', replaceMessageId, 'Reply token', true, 'survives in References'],
      [
        'drops References too',
        (mail) => replaceMessageId(mail).replace('References:', 'X-Was:'),
        'Reply token',
        false,
        'drops',
      ],
      ['marks all mail as bulk', (mail) => `Precedence: bulk\r\n${mail}`, 'Reading', false, 'Precedence'],
      ['spoils the charset', (mail) => mail.replaceAll('charset=utf-8', 'charset=koi8-r'), 'Reading', false, 'changed'],
    ])('sees a server that %s', async (_, alter, check, ok, words) => {
      servers.alter = alter;
      expect(await probe(servers.settings)).toContainEqual(
        expect.objectContaining({ check, ok, detail: expect.stringContaining(words) }),
      );
    });

    test('finds its mail in the junk folder, and says so', async () => {
      servers.isSpam = () => true;
      const findings = await probe(servers.settings);
      expect(findings.filter(({ ok }) => !ok)).toMatchObject([
        { check: 'Filing', detail: expect.stringContaining('Unwanted') },
      ]);
    });

    test.each([
      ['a wrong password', () => [{ password: 'wrong' }, { password: 'wrong' }], /p\.user and \w+\.password/],
      ['an unknown authority', () => [{ ca: undefined }, { ca: undefined }], /authority's PEM file/],
      ['a missing ca file', () => [{ ca: 'no.pem' }, { ca: 'no.pem' }], /at a PEM certificate/],
      ['the wrong kind of TLS', () => [{ port: servers.ports.starttls }, { tls: 'implicit' }], /tls suits/],
    ])('names the cure for %s', async (_, changes, cure) => {
      const failure = { ok: false, cure: expect.stringMatching(cure) };
      expect(await probe(settingsWith(...changes()))).toMatchObject([failure, failure]);
    });

    test('names a missing folder, a missing login, and a mailbox that is not the address', async () => {
      const [imap] = await probe(settingsWith({ folder: 'Orders' }));
      expect(imap.cure).toContain('imap.folder');
      const anonymous = await probe(settingsWith({}, { user: undefined, password: undefined }));
      expect(anonymous[2].cure).toContain('wants a login');
      const astray = await probe(settingsWith({ user: 'other@example.org' }), 200);
      expect(astray[2]).toMatchObject({ ok: false, cure: expect.stringContaining('imap.user') });
    });
  });
});
