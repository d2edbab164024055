import { statfsSync } from 'node:fs';
import { messageOf } from '../../files/errors.ts';
import type { Finding } from '../../mail/advice.ts';
import { probePost } from '../../mail/probe.ts';
import { outboxPause, outboxState, setAsideMail, stoppedGames } from '../../referee/channels/mail/queues.ts';
import { type Config, readConfig } from '../../referee/game/config.ts';
import { createLog, type Home } from '../../referee/game/home.ts';
import { unopenedGames } from '../../referee/game/transactions.ts';
import { clockDoubt } from '../../referee/game/trusted-time.ts';
import { loadingFaults } from '../../rule-sets/registry.ts';
import { isDamage } from '../../store/sqlite.ts';
import { EXIT, type JsonFlag, print, printJson, showProgress } from '../output.ts';
import { withHome } from '../with-home.ts';

const MEGABYTE = 2 ** 20;
const LEAST_FREE_MEGABYTES = 100;
const BLOCKED = 'Wait, and send nothing from this account: each attempt starts the block again.';
const PUT_BACK =
  'Put back the rule set or the version that the game was made with. For damaged data, go back to a backup.';
const RETRY = 'Mend the cause, then run "referee outbox retry".';
const SEE_INBOX = '"referee inbox" says why, and can retry or drop each.';
const RESTORE = 'Go back to a backup with "referee restore".';

export async function doctor(folder: string, { json }: JsonFlag): Promise<void> {
  const findings = await examine(folder);
  const ok = findings.every((finding) => finding.ok);
  if (!ok) process.exitCode = EXIT.refused;
  if (json) {
    printJson({ ok, checks: findings });
    return;
  }
  for (const { check, ok: isWell, detail, cure } of findings) {
    print(`${isWell ? 'ok    ' : 'FAILED'}  ${check}: ${detail}`);
    if (!isWell && cure) print(`        ${cure}`);
  }
}

async function examine(folder: string): Promise<Finding[]> {
  let config: Config;
  try {
    config = readConfig(folder);
  } catch (error) {
    return [{ check: 'config', ok: false, detail: messageOf(error), cure: 'Mend that, and run the doctor again.' }];
  }
  const { stored, isBlocked } = await withHome(folder, (home) => ({
    stored: examineStore(home),
    isBlocked: outboxPause(home)?.isBlock,
  })).catch((error: unknown) => ({
    stored: [{ check: 'database', ok: false, detail: messageOf(error), cure: isDamage(error) ? RESTORE : undefined }],
    isBlocked: false,
  }));
  showProgress('Trying the mailbox…');
  // A test mail would start the block again.
  const post = await probePost(config, folder, createLog('silent'), { maySend: !isBlocked });
  showProgress('');
  return [{ check: 'config', ok: true, detail: `the referee is ${config.address}` }, ...stored, disk(folder), ...post];
}

function examineStore(home: Home): Finding[] {
  const damage = home.store.damage();
  if (damage.length > 0) return [finding('database', damage.slice(0, 3), '', RESTORE)];
  const { paused, mail } = outboxState(home);
  const stuck = mail.filter((each) => each.fault).map((each) => `mail ${each.id} to ${each.to}: ${each.fault}`);
  const setAside = [
    ...stoppedGames(home).map(({ id }) => `the game ${id} is stopped`),
    ...setAsideMail(home).map(({ id }) => `mail ${id} is set aside`),
  ];
  const doubt = clockDoubt(home);
  const dead = home.store.bounces.all().flatMap(({ hard, address }) => (hard ? address : []));
  const pause = paused ? [`paused until ${paused.until}: ${paused.reason}`] : [];
  return [
    finding('database', unopenedGames(home), `whole; games: ${home.store.games.ids().length}`, PUT_BACK),
    ...(doubt ? [finding('clock', [doubt], '', 'If it is wrong, set it.')] : []),
    finding('rules', loadingFaults, 'every rule set loads', 'Mend the module, and restart the daemon.'),
    finding('outbox', [...pause, ...stuck.slice(0, 3)], 'nothing is stuck', paused?.isBlock ? BLOCKED : RETRY),
    finding('inbox', setAside.slice(0, 3), 'nothing is set aside', SEE_INBOX),
    { check: 'addresses', ok: true, detail: dead.length > 0 ? `bouncing: ${dead.join(', ')}` : 'none bounces' },
  ];
}

function finding(check: string, faults: readonly string[], whenWell: string, cure: string): Finding {
  if (faults.length === 0) return { check, ok: true, detail: whenWell };
  return { check, ok: false, detail: faults.join('; '), cure };
}

function disk(folder: string): Finding {
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  const detail = `${free} MB free`;
  const cure = 'Free some space. Until then mail waits in the mailbox.';
  return finding('disk', free < LEAST_FREE_MEGABYTES ? [detail] : [], detail, cure);
}
