import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runOauth } from '../../src/cli/commands/oauth.ts';
import { oauthClientOf } from '../../src/mail/oauth/endpoint.ts';
import { keepTokens, Refresher, tokenFile } from '../../src/mail/oauth/refresher.ts';
import { scriptedImap } from './scripted-imap.ts';
import { drained, newHome, outgoing, PATIENTLY, postFor, quiet, SETTINGS } from './support.ts';

/** A token server that takes each refresh token once, and a code only with its PKCE verifier. */
async function provider() {
  const state = { issued: 0, requests: 0, challenge: '', down: false, rotates: true };
  const isGood = (form) =>
    form.get('grant_type') === 'refresh_token'
      ? form.get('refresh_token') === `refresh-${state.rotates ? state.issued : 0}`
      : form.get('code') === 'the-code' &&
        createHash('sha256').update(form.get('code_verifier')).digest('base64url') === state.challenge;
  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    state.requests += 1;
    if (state.down) return response.writeHead(503).end('busy');
    if (!isGood(form) || form.get('client_secret') !== 'shh') {
      const refusal = { error: 'invalid_grant', error_description: `${form.get('refresh_token')} is spent` };
      return response.writeHead(400).end(JSON.stringify(refusal));
    }
    state.issued += 1;
    const refresh_token = state.rotates ? `refresh-${state.issued}` : undefined;
    return response.end(JSON.stringify({ access_token: `access-${state.issued}`, refresh_token, expires_in: 3600 }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const oauth = {
    client_id: 'id',
    client_secret: 'shh',
    auth_url: `${url}/auth`,
    token_url: `${url}/token`,
    scope: 'mail',
  };
  const home = newHome();
  const settings = { ...SETTINGS, oauth };
  return {
    state,
    home,
    settings,
    keep: (refreshToken, expiresAt = 0) => keepTokens(home, { refreshToken, accessToken: 'stale', expiresAt }),
    kept: () => JSON.parse(readFileSync(tokenFile(home), 'utf8')).refreshToken,
    newRefresher: () => new Refresher(oauthClientOf(settings), home, quiet),
  };
}

describe('the refresher', () => {
  test('refreshes once for many callers, and keeps the newest token for the owner alone', async () => {
    const { state, home, keep, kept, newRefresher } = await provider();
    await keep('refresh-0');
    const refresher = newRefresher();
    expect(await Promise.all([refresher.accessToken(false), refresher.accessToken(false)])).toEqual([
      'access-1',
      'access-1',
    ]);
    expect(await newRefresher().accessToken(false)).toBe('access-1');
    expect(await newRefresher().accessToken(true)).toBe('access-2');
    expect(await refresher.accessToken(true)).toBe('access-3');
    expect([kept(), state.requests, statSync(tokenFile(home)).mode & 0o777]).toEqual(['refresh-3', 3, 0o600]);
  });

  test('keeps the old refresh token where none comes back', async () => {
    const { state, keep, kept, newRefresher } = await provider();
    state.rotates = false;
    await keep('refresh-0');
    await newRefresher().accessToken(false);
    expect(kept()).toBe('refresh-0');
  });

  test('asks for a person once a token is refused, and goes on when one has signed in', async () => {
    const { state, keep, newRefresher } = await provider();
    const refresher = newRefresher();
    const needsPerson = { needsHost: true, message: expect.stringMatching(/^(?!.*revoked).*referee oauth/) };
    await expect(refresher.accessToken(false)).rejects.toMatchObject(needsPerson);
    await keep('revoked');
    for (let tries = 0; tries < 2; tries += 1)
      await expect(refresher.accessToken(false)).rejects.toMatchObject(needsPerson);
    expect(state.requests).toBe(1);
    await keep('refresh-0');
    state.down = true;
    await expect(refresher.accessToken(false)).rejects.toMatchObject({ needsHost: false });
    state.down = false;
    expect(await refresher.accessToken(false)).toBe('access-1');
  });
});

test('IMAP and SMTP log in by XOAUTH2, and a token that either refuses is renewed for both', async () => {
  const { state, home, settings, keep } = await provider();
  await keep('refresh-0', Date.now() + 3_600_000);
  const { imap } = await scriptedImap((command) => {
    const [, login] = command.split('AUTHENTICATE XOAUTH2 ');
    return login && !atob(login).includes('Bearer access-1') ? 'NO' : undefined;
  });
  const smtpServer = new SMTPServer({
    authMethods: ['XOAUTH2'],
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ accessToken }, _, done) =>
      done(null, accessToken === 'access-2' ? { user: 1 } : { data: { status: '401' } }),
    onData: (stream, _, done) => stream.resume().on('end', done),
  });
  await once(smtpServer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void smtpServer.close());
  const both = { ...settings, imap, smtp: { ...imap, port: smtpServer.server.address().port } };

  const { mailbox, courier } = postFor(both, home);
  expect((await drained(mailbox)).mails).toHaveLength(2);
  expect(await courier.send(outgoing())).toEqual({ is: 'sent' });
  expect(state.requests).toBe(2);

  await keep('revoked');
  state.down = true;
  expect(await postFor(both, home).courier.send(outgoing())).toMatchObject({ is: 'unreachable' });
  state.down = false;
  expect(await postFor(both, home).courier.send(outgoing())).toMatchObject({ is: 'account-fault' });
});

describe('referee oauth', () => {
  async function begin() {
    const { state, home, settings, kept } = await provider();
    const terminal = { input: new PassThrough(), say: vi.fn() };
    const done = runOauth(settings, home, {}, terminal);
    await vi.waitFor(() => expect(terminal.say).toHaveBeenCalled(), PATIENTLY);
    const consent = new URL(/http\S+/.exec(terminal.say.mock.calls[0][0])[0]).searchParams;
    state.challenge = consent.get('code_challenge');
    const back = (query, mark = consent.get('state')) => `${consent.get('redirect_uri')}/?${query}&state=${mark}`;
    return { done, back, terminal, home, kept };
  }

  test('takes the code from the browser, and not from another sign-in', async () => {
    const { done, back, kept, terminal } = await begin();
    expect((await fetch(back('code=other', 'other'))).status).toBe(404);
    expect(await (await fetch(back('code=the-code'))).text()).toContain('Go back to the terminal');
    await done;
    expect(kept()).toBe('refresh-1');
    expect(terminal.say.mock.calls.join()).not.toMatch(/refresh-1|access-1|shh/);
  });

  test('takes a pasted address', async () => {
    const { done, back, kept, terminal } = await begin();
    terminal.input.write(`the-code\n  ${back('code=the-code')} \n`);
    await done;
    expect(kept()).toBe('refresh-1');
    expect(terminal.say.mock.calls.join()).toContain('Paste it whole');
  });

  test("names the tenant when Microsoft's app does not fit it", async () => {
    const { done, back, terminal } = await begin();
    terminal.input.write(`${back('error=invalid_request&error_description=AADSTS50194%3A+not+multi-tenant')}\n`);
    await expect(done).rejects.toThrow('Set oauth.tenant');
  });

  test('says so when the owner declines', async () => {
    const { done, back, home, terminal } = await begin();
    terminal.input.write(`${back('error=access_denied')}\n`);
    await expect(done).rejects.toThrow('access was not granted (access_denied)');
    expect(existsSync(tokenFile(home))).toBe(false);
  });
});
