import { expect, onTestFinished, test, vi } from 'vitest';
import { ImapMailbox } from '../../src/mail/transports/imap-mailbox.ts';
import { scriptedImap } from './scripted-imap.ts';
import { drained, quiet } from './support.ts';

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
