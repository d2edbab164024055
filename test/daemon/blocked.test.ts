/** A blocked account, as its host meets it: through the real command, the daemon and the desk. */

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { referee, scratchFolder, startDaemon, until } from '../support/command.ts';
import { freePorts, hasDovecot, startMailServers } from '../support/mail-servers.ts';
import { ALPHA, AUSTRIA } from '../support/table.ts';

describe.skipIf(!hasDovecot)('a blocked account', () => {
  test('is told to the host, is left alone by the doctor, and sends as soon as "Retry" is pressed', async () => {
    const servers = await startMailServers();
    const { path: home, remove } = scratchFolder();
    onTestFinished(() => servers.close().then(remove));
    const port = await freePorts(1);
    const config = { ...servers.settings, maps: false, retry: '1h', web: { port }, alert: { command: 'touch told' } };
    writeFileSync(join(home, 'referee.yaml'), stringify(config));
    writeFileSync(join(home, 'game.yaml'), stringify(ALPHA));
    const run = (...args) => referee(home, args);

    let attempts = 0;
    servers.refuse = (stage) => (stage === 'data' && ++attempts ? '554 5.7.1 suspicion of SPAM' : undefined);
    const daemon = startDaemon(home);
    onTestFinished(() => daemon.stop('SIGKILL'));
    await run('game', 'create', 'game.yaml');
    await until(() => existsSync(join(home, 'told')) && daemon.log.includes('the pages are served'));
    const site = `http://127.0.0.1:${port}`;
    expect((await (await fetch(`${site}/health`)).json()).outbox.ok).toBe(false);
    expect(await run('doctor')).toMatchObject({ status: 1, stdout: expect.stringContaining('starts the block again') });
    expect(attempts).toBe(1);

    const entrance = await fetch((await run('desk')).stdout.trim(), { redirect: 'manual' });
    const headers = { cookie: entrance.headers.get('set-cookie').split(';')[0], origin: site };
    const retry = () =>
      fetch(`${site}/desk/en/retry`, { method: 'POST', headers, body: new URLSearchParams({ queue: 'outbox' }) });
    // The daemon's own failure starts a rest of five minutes, which outlasts the wait below.
    const pauses = () => daemon.log.split('the outbox is paused').length;
    const before = pauses();
    await retry();
    await until(() => pauses() > before);
    servers.refuse = () => undefined;
    await retry();
    await until(() => servers.files(AUSTRIA).length === 1);

    await servers.post('From: spam@example.net\r\nSubject: Dice\r\n\r\nCheap!\r\n', { isJunk: true });
    await daemon.stop();
    await run('tick');
    expect((await run('inbox')).stdout).toMatch(/ignored {2}from spam@example\.net .* Unwanted uid 1\n.*filed as spam/);
  }, 400_000);
});
