import { appendFileSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { describe, expect, test, vi } from 'vitest';
import { probePost } from '../../src/mail/probe.ts';
import { drained, newHome, outgoing, PATIENTLY, postFor, quiet, SETTINGS } from './support.ts';

function folders() {
  const home = newHome();
  const path = (...names) => join(home, 'mail', ...names);
  mkdirSync(path('inbox'), { recursive: true });
  const drop = (name, text = name) => {
    writeFileSync(path('inbox', name), text);
    utimesSync(path('inbox', name), 1, 1);
  };
  return { home, path, drop, ...postFor(SETTINGS, home) };
}
const texts = ({ mails }) => mails.map(({ source }) => source.toString());

describe('the folder mailbox', () => {
  test('takes finished files in name order, and keeps each in mail/read', async () => {
    const { path, drop, mailbox } = folders();
    for (const name of ['b.txt', 'a.eml', '.hidden', 'c.eml.part']) drop(name);
    drop('empty', '');
    expect((await drained(mailbox)).mails).toEqual([
      { source: Buffer.from('a.eml'), origin: 'mail/inbox/a.eml' },
      { source: Buffer.from('b.txt'), origin: 'mail/inbox/b.txt' },
    ]);
    drop('a.eml', 'again');
    expect(texts(await drained(mailbox))).toEqual(['again']);
    expect(readdirSync(path('read')).sort()).toEqual(['a-2.eml', 'a.eml', 'b.txt']);
  });

  test('leaves a mail that could not be stored, or that took the name of one being stored', async () => {
    const { drop, mailbox } = folders();
    drop('turn.eml', 'first');
    await expect(mailbox.drain(undefined, () => Promise.reject(new Error('disk full')))).rejects.toThrow('disk full');
    await mailbox.drain(undefined, async () => drop('turn.eml', 'the second'));
    expect(texts(await drained(mailbox))).toEqual(['the second']);
  });

  test('waits for a file that is still growing', async () => {
    const { path, mailbox } = folders();
    writeFileSync(path('inbox', 'slow.eml'), 'half');
    setTimeout(() => appendFileSync(path('inbox', 'slow.eml'), ' and half'), 30);
    expect(texts(await drained(mailbox))).toEqual(['half and half']);
  });

  test('loses nothing when two drain at once', async () => {
    const { home, path, drop, mailbox } = folders();
    const names = Array.from({ length: 30 }, (_, index) => `${index}.eml`).sort();
    for (const name of names) drop(name);
    const results = await Promise.all([drained(mailbox), drained(postFor(SETTINGS, home).mailbox)]);
    expect([...new Set(results.flatMap(texts))].sort()).toEqual(names);
    expect(readdirSync(path('read')).sort()).toEqual(names);
  });

  test('tells of a new file', async () => {
    const { drop, mailbox } = folders();
    const onNews = vi.fn();
    mailbox.watch(onNews);
    drop('a.eml');
    await vi.waitFor(() => expect(onNews).toHaveBeenCalled(), PATIENTLY);
  });
});

describe('the folder courier', () => {
  async function sent(changes) {
    const { path, courier } = folders();
    for (let tries = 0; tries < 2; tries += 1) expect(await courier.send(outgoing(changes))).toEqual({ is: 'sent' });
    expect(readdirSync(path('sent'))).toEqual(['000007-austria@example.org.eml']);
    return simpleParser(readFileSync(path('sent', '000007-austria@example.org.eml')));
  }

  test('writes one file a mail, with both parts, its map, and the marks of a machine', async () => {
    const map = { filename: 'map.png', contentType: 'image/png', content: Buffer.from('png'), cid: 'map' };
    const mail = await sent({ attachments: [map] });
    expect(mail).toMatchObject({
      subject: '[alpha] Ход Австрии',
      messageId: '<token123@example.org>',
      date: new Date('2026-10-12T16:00:00Z'),
      text: 'Ваш ход.\n',
      html: '<p>Ваш ход.</p>',
      attachments: [{ cid: 'map', related: true }],
    });
    expect(mail.headers.get('auto-submitted')).toBe('auto-generated');
    expect(mail.headers.get('x-auto-response-suppress')).toBe('All');
  });

  test('threads a reply, and names its own id last, for a server that replaces the Message-ID', async () => {
    const mail = await sent({ isReply: true, inReplyTo: '<a@x>' });
    expect([mail.inReplyTo, mail.references, mail.headers.get('auto-submitted')]).toEqual([
      '<a@x>',
      ['<a@x>', '<token123@example.org>'],
      'auto-replied',
    ]);
  });

  test("a player's text adds no header and no recipient", async () => {
    const extra = '\r\nBcc: boris@example.org';
    const mail = await sent({ subject: `Hi${extra}`, inReplyTo: `<a@x>${extra}` });
    expect([mail.subject, mail.bcc, mail.inReplyTo]).toEqual(['Hi Bcc: boris@example.org', undefined, undefined]);
    const two = outgoing({ to: 'austria@example.org, boris@example.org' });
    expect(await folders().courier.send(two)).toMatchObject({ is: 'rejected' });
  });
});

test('a folder that cannot be written is a fault to try again, and the probe names it', async () => {
  const { home, path, courier } = folders();
  writeFileSync(path('sent'), 'a file in its way');
  expect(await courier.send(outgoing())).toMatchObject({ is: 'unreachable' });
  expect(await probePost(SETTINGS, home, quiet)).toMatchObject([
    { check: 'Inbox folder', ok: true },
    { check: 'Sent folder', ok: false, cure: expect.stringContaining('Make it a folder') },
  ]);
});
