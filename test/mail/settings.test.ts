import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseAs } from '../../src/files/documents.ts';
import { oauthClientOf } from '../../src/mail/oauth/endpoint.ts';
import {
  dmarcHost,
  mailSettingsShape,
  presetDailyLimit,
  refineMailSettings,
  serverFor,
} from '../../src/mail/settings.ts';

const schema = z.strictObject(mailSettingsShape).superRefine(refineMailSettings);
const parse = (keys) => parseAs(schema, { address: 'Referee@example.org', ...keys }, 'referee.yaml');
const imap = { host: 'imap.example.org', password: 'p' };

test('a preset fills in both servers from one password', () => {
  const settings = parse({ provider: 'gmail', imap: { password: 'p' }, smtp: {} });
  const login = { tls: 'implicit', user: 'referee@example.org', password: 'p' };
  expect(serverFor(settings, 'imap')).toEqual({ host: 'imap.gmail.com', port: 993, ...login });
  expect(serverFor(settings, 'smtp')).toEqual({ host: 'smtp.gmail.com', port: 465, ...login });
  expect([presetDailyLimit(settings), dmarcHost(settings)]).toEqual([500, 'mx.google.com']);
});

test("another SMTP host gets neither the preset's port, its limit nor its password", () => {
  const settings = parse({ provider: 'gmail', imap: { password: 'p' }, smtp: { host: 'relay.example.org' } });
  expect(serverFor(settings, 'smtp')).toEqual({ host: 'relay.example.org', port: 587, tls: 'starttls' });
  expect(presetDailyLimit(settings)).toBeUndefined();
});

test('Naver logs in without the domain, and Microsoft signs in to its tenant', () => {
  const naver = parse({ provider: 'naver', imap: { password: 'p' }, smtp: {} });
  expect(serverFor(naver, 'smtp')).toMatchObject({ user: 'referee', port: 587, tls: 'starttls' });
  const microsoft = parse({ provider: 'microsoft', imap: {}, smtp: {}, oauth: { client_id: 'c', tenant: 'club' } });
  expect(oauthClientOf(microsoft).tokenUrl).toBe('https://login.microsoftonline.com/club/oauth2/v2.0/token');
});

test('a port may come as text, and tells the kind of TLS', () => {
  expect(serverFor(parse({ imap: { ...imap, port: '143' } }), 'imap')).toMatchObject({ port: 143, tls: 'starttls' });
  expect(serverFor(parse({}), 'imap')).toBeUndefined();
});

test.each([
  [{ address: 'Referee <referee@example.org>' }, 'address: give a bare mail address'],
  [{ imap: { ...imap, password: 123 } }, 'imap.password: put the value in quotes'],
  [{ imap: { ...imap, port: 'imaps' } }, 'imap.port: a port is a whole number'],
  [{ imap: { ...imap, port: 70_000 } }, 'imap.port: a port is a whole number'],
  [{ imap: { ...imap, host: 'imap.example.org:993' } }, 'imap.host: give the bare host name'],
  [{ imap: { ...imap, tls: 'none' } }, 'imap.tls: none is allowed only on loopback'],
  [{ smtp: { host: '127.0.0.1.example.org', tls: 'none' } }, 'smtp.tls: none is allowed only on loopback'],
  [{ imap: { host: 'imap.example.org' } }, 'imap.password: this key is missing'],
  [{ imap: { password: 'p' } }, 'imap.host: this key is missing'],
  [{ provider: 'yandex', imap: { password: 'p' } }, 'smtp: this key is missing'],
  [{ provider: 'outlook', imap: { password: 'p' }, smtp: {} }, 'outlook takes no password'],
  [{ imap, oauth: { client_id: 'c' } }, 'oauth: nothing uses it'],
  [{ imap: { host: 'imap.example.org' }, oauth: { client_id: 'c' } }, 'oauth.token_url: this key is missing'],
  [{ oauth: { client_id: 'c', token_url: 'http://example.org/' } }, 'oauth.token_url: give an https:// address'],
  [{ imap, dmarc: { require: true } }, 'dmarc.host: name the host'],
])('%j is refused with its key and cause', (keys, message) => {
  expect(() => parse(keys)).toThrow(message);
});
