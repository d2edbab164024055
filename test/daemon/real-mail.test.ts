import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { referee, scratchFolder, startDaemon, until } from '../support/command.ts';
import { hasDovecot, startMailServers } from '../support/mail-servers.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, rawMail } from '../support/table.ts';

const ROUND = [
  [AUSTRIA, FIRST_TURN],
  [ALLIES, 'купить 5 пех\nход 1 пех из Украины в Румынию'],
  [GERMANY, '구매 5 보병\n이동 7 보병, 3 포병 루르 -> 벨기에'],
  [ALLIES, 'buy 4 inf'],
  [ALLIES, 'move 1 cruiser from sz9 to sz10'],
  [GERMANY, 'move 1 inf from Constantinople to Bulgaria'],
  [ALLIES, 'pass'],
  [ALLIES, 'buy 2 tt'],
];

describe.skipIf(!hasDovecot)('the daemon, on Dovecot and SMTP with TLS', () => {
  test('referees a full round by replies alone, beside other commands, and stops cleanly', async () => {
    const servers = await startMailServers();
    const { path: home, remove } = scratchFolder();
    onTestFinished(() => servers.close().then(remove));
    // With no polling, only IDLE can bring the orders in.
    const imap = { ...servers.settings.imap, password: `$\{IMAP_PASSWORD}` };
    writeFileSync(join(home, 'referee.yaml'), stringify({ ...servers.settings, imap, poll: '1d' }));
    writeFileSync(join(home, 'game.yaml'), stringify(ALPHA));
    const env = { IMAP_PASSWORD: servers.settings.imap.password };
    const run = (...args) => referee(home, args, { env });

    expect(await run('doctor')).toMatchObject({ status: 0 });
    const daemon = startDaemon(home, env);
    onTestFinished(() => daemon.stop('SIGKILL'));
    await daemon.started();
    expect(await run('serve')).toMatchObject({ status: 1, stderr: expect.stringContaining('already serving') });
    expect(await run('game', 'create', 'game.yaml')).toMatchObject({ status: 0 });

    const callTo = (address, n) =>
      until(
        async () => {
          const latest = servers.files(address).at(-1);
          const mail = latest && (await simpleParser(latest.read()));
          return new RegExp(`Your move.*\\(turn ${n}\\)`, 'i').test(mail?.subject) && mail;
        },
        () => daemon.log,
      );
    for (const [index, [from, text]] of ROUND.entries()) {
      const { subject, messageId: replyTo } = await callTo(from, index + 1);
      const mail = rawMail({
        from,
        subject: `Re: ${subject}`,
        text,
        replyTo,
        messageId: `<${index}@test>`,
        date: Date.now(),
      });
      await servers.post(mail, { from });
    }
    const report = await callTo(AUSTRIA, 9);
    expect(report.attachments.map((file) => file.contentType)).toContain('image/png');

    const record = await run('audit', 'alpha', '--format', 'json');
    const { resolutions } = JSON.parse(record.stdout);
    expect(resolutions).toHaveLength(8);
    expect(resolutions[4].rolls).toMatchObject([{ kind: 'mine', place: 'sz10' }]);
    for (const { secret } of resolutions.slice(1)) expect(report.text).toContain(secret);
    writeFileSync(join(home, 'audit.json'), record.stdout);
    expect(await run('verify', 'audit.json')).toMatchObject({ status: 0 });

    expect(await run('backup', 'copy.sqlite')).toMatchObject({ status: 0 });
    expect(await run('restore', 'copy.sqlite')).toMatchObject({ status: 0 });
    await until(() => servers.received(AUSTRIA).at(-1).includes('restored from a backup'));

    expect(await daemon.stop()).toBe(0);
    const lines = daemon.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ level }) => level !== 'info')).toEqual([]);
    expect(daemon.log).not.toMatch(/swordfish|secret/);
  }, 400_000);
});
