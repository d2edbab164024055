import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openPost } from '../../src/mail/open.ts';
import { readMail } from '../../src/mail/read.ts';

export const SETTINGS = { address: 'referee@example.org' };
export const quiet = pino({ enabled: false });
/** For `vi.waitFor`: only a hang takes this long. */
export const PATIENTLY = { timeout: 30_000, interval: 20 };

export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'referee-home-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export function postFor(settings, home = newHome(), log = quiet) {
  const post = openPost(settings, home, log);
  onTestFinished(() => Promise.all([post.mailbox.close(), post.courier.close()]));
  return post;
}

/** Everything past a bookmark, and the bookmark after it. */
export async function drained(mailbox, bookmark?) {
  const result = { mails: [], bookmark };
  await mailbox.drain(bookmark, async (mail, next) => {
    result.mails.push(mail);
    result.bookmark = next;
  });
  return result;
}

export function outgoing(changes = {}) {
  return {
    serial: 7,
    messageId: '<token123@example.org>',
    to: 'austria@example.org',
    date: '2026-10-12T16:00:00.000Z',
    isReply: false,
    subject: '[alpha] Ход Австрии',
    text: 'Ваш ход.\n',
    html: '<p>Ваш ход.</p>',
    attachments: [],
    ...changes,
  };
}

/** A player's mail. A header set to undefined is left out. */
export function rawMail(body, headers = {}) {
  const all = { From: 'Anna <austria@example.org>', Subject: 'Re: [alpha] Round 1', ...headers };
  const lines = Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}\r\n`));
  return Buffer.concat([Buffer.from(`${lines.join('')}\r\n`), Buffer.from(body)]);
}

/** Parts are `[type and further headers, content]`. */
export function multipart(kind, parts, headers = {}) {
  const encoded = parts.map(
    ([type, content]) =>
      `--b\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString('base64')}\r\n`,
  );
  return rawMail(`${encoded.join('')}--b--\r\n`, { 'Content-Type': `multipart/${kind}; boundary=b`, ...headers });
}

export const read = (source, settings = {}) => readMail(Buffer.from(source), { ...SETTINGS, ...settings });

/** The new text, or the code of the refusal, or the kind of mail. */
export async function verdict(source) {
  const { content } = await read(source);
  return content.text ?? content.reason?.code ?? content.is;
}
