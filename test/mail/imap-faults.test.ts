import { expect, onTestFinished, test, vi } from 'vitest';
import { ImapMailbox } from '../../src/mail/transports/imap-mailbox.ts';
import { scriptedImap } from './scripted-imap.ts';
import { drained, PATIENTLY, quiet } from './support.ts';

async function mailboxWith(script, { patienceMs = 30_000, tls = 'none' } = {}) {
  const { commands, imap } = await scriptedImap(script);
  const mailbox = new ImapMailbox({ server: { ...imap, tls, password: 'hunter2' }, home: '.', patienceMs }, quiet);
  onTestFinished(() => mailbox.close());
  return { mailbox, logins: () => commands.filter((command) => command.startsWith('LOGIN')).length };
}
const answering = (start, reply) => (command) => (command.startsWith(start) ? reply : undefined);

function passMinutes(minutes) {
  const later = Date.now() + minutes * 60_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
  onTestFinished(() => clock.mockRestore());
}

test('a failed search is not an empty inbox', async () => {
  const { mailbox } = await mailboxWith(answering('UID SEARCH', 'NO'));
  await expect(drained(mailbox)).rejects.toMatchObject({
    needsHost: false,
    message: expect.stringContaining('search'),
  });
});

test('a server that falls silent does not hang the drain', async () => {
  const { mailbox } = await mailboxWith(answering('UID FETCH', null), { patienceMs: 300 });
  await expect(drained(mailbox)).rejects.toThrow('timed out');
});

test('a refused login is not tried again for half an hour, and its password is not repeated', async () => {
  const { mailbox, logins } = await mailboxWith(answering('LOGIN', 'NO [AUTHENTICATIONFAILED] hunter2 is wrong'));
  mailbox.watch(() => undefined);
  const refusal = { needsHost: true, message: expect.stringContaining('refused the login: … is wrong') };
  for (let tries = 0; tries < 3; tries += 1) await expect(drained(mailbox)).rejects.toMatchObject(refusal);
  expect(logins()).toBe(1);
  passMinutes(31);
  await expect(drained(mailbox)).rejects.toMatchObject(refusal);
  expect(logins()).toBe(2);
});

test('a login that is only put off needs no host', async () => {
  const { mailbox } = await mailboxWith(answering('LOGIN', 'NO [UNAVAILABLE]'));
  await expect(drained(mailbox)).rejects.toMatchObject({ needsHost: false });
});

test('the password is never sent where STARTTLS is not offered', async () => {
  const { mailbox, logins } = await mailboxWith(() => undefined, { tls: 'starttls' });
  await expect(drained(mailbox)).rejects.toThrow('STARTTLS');
  expect(logins()).toBe(0);
});

test('a mail that the server withholds is waited for, and in the end handed over empty', async () => {
  const { mailbox } = await mailboxWith(answering('UID FETCH 1', 'NO'));
  for (let tries = 0; tries < 3; tries += 1) await expect(drained(mailbox)).rejects.toThrow('IMAP');
  passMinutes(11);
  expect((await drained(mailbox)).mails.map(({ source }) => source.toString())).toEqual(['', 'mail 2']);
});

test("Exchange's passing fault keeps its words, and the next try comes at once", async () => {
  let isUnwell = true;
  const { mailbox } = await mailboxWith((command) => {
    if (command.startsWith('CAPABILITY')) return '* CAPABILITY IMAP4rev1 NAMESPACE\r\nOK';
    return isUnwell && command.startsWith('NAMESPACE') ? 'BAD User is authenticated but not connected.' : undefined;
  });
  const fault = { needsHost: false, message: expect.stringContaining('authenticated but not connected') };
  await expect(drained(mailbox)).rejects.toMatchObject(fault);
  isUnwell = false;
  expect((await drained(mailbox)).mails).toHaveLength(2);
});

test.each(['UID SEARCH', 'UID FETCH 2', 'LIST'])(
  'a pause that the server asks for at %s is waited out on one connection, past the usual patience',
  async (start) => {
    let pauses = 1;
    const throttle = (command) =>
      command.startsWith(start) && mailbox.session.ready && pauses-- > 0
        ? 'BAD Request is throttled. Suggested Backoff Time: 1500 milliseconds'
        : undefined;
    const { mailbox, logins } = await mailboxWith(throttle, { patienceMs: 1000 });
    expect((await drained(mailbox)).mails.map(({ source }) => `${source}`)).toEqual(['mail 1', 'mail 2']);
    expect([logins(), pauses < 1]).toEqual([1, true]);
  },
);

test('a server with no IDLE is asked for news', async () => {
  const { mailbox } = await mailboxWith(answering('STATUS', '* STATUS INBOX (MESSAGES 3 UIDNEXT 4)\r\nOK'));
  const onNews = vi.fn();
  mailbox.watch(onNews);
  await vi.waitFor(() => expect(onNews).toHaveBeenCalledTimes(2), PATIENTLY);
  await drained(mailbox);
  // The usual interval of two minutes would outlast the wait.
  await vi.waitFor(() => expect(onNews).toHaveBeenCalledTimes(3), PATIENTLY);
});

test('a junk folder that is listed and cannot be opened stops nothing', async () => {
  const { mailbox } = await mailboxWith((command) => {
    if (/^LIST "" "?Junk/.test(command)) return 'OK';
    if (/^LIST "" "?\*/.test(command)) return '* LIST () "/" INBOX\r\n* LIST () "/" Junk\r\nOK';
    return /^EXAMINE "?Junk/.test(command) ? 'NO [NONEXISTENT]' : undefined;
  });
  expect((await drained(mailbox)).mails).toHaveLength(2);
});
