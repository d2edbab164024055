/** Tells the host when the post or a game is stuck, by some other way than mail. No word of a player or a server goes into it. */

import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { between, DAY, later, MINUTE, SECOND } from '../../files/durations.ts';
import { codeOf } from '../../files/errors.ts';
import type { Note } from '../../store/notes.ts';
import type { Home } from '../game/home.ts';
import { clockDoubt } from '../game/trusted-time.ts';
import { SHORTEST_OUTAGE } from '../play/time/clock.ts';
import { countStuck, outboxPause } from './mail/queues.ts';

type Trouble = Note<'alert'>['trouble'];

const NEWS: Readonly<Record<Trouble, string>> = {
  sending: "can't send mail",
  mailbox: "can't read its mailbox",
  stopped: 'has had to stop a game',
  clock: "doubts its machine's clock",
  stuck: 'has mail that has waited for over an hour',
};
const AGAIN_AFTER = { told: DAY, failed: 5 * MINUTE };
const PATIENCE = 10 * SECOND;
/** The rest of the environment may hold the mail passwords. */
const PASSED_ON = /^(?:PATH|PATHEXT|HOME|LANG|TZ|SYSTEMROOT|COMSPEC)$/i;

/** Once for each trouble, and daily while it lasts. */
export async function alertHost(home: Home): Promise<void> {
  const { notes } = home.store;
  const trouble = troubleOf(home);
  const last = notes.get('alert');
  if (!trouble) return last && notes.clear('alert');
  if (last?.trouble === trouble && last.nextAt > home.now()) return;

  // Noted first, so that a second process keeps quiet meanwhile.
  notes.set('alert', { trouble, nextAt: later(home.now(), AGAIN_AFTER.failed) });
  const text = `The referee ${home.config.address} ${NEWS[trouble]}. Nothing is lost. Run "referee doctor".`;
  home.log.error({ trouble }, text);
  const told = await Promise.all([runCommand(home, text), callWebhook(home, trouble, text)]);
  if (told.every(Boolean)) notes.set('alert', { trouble, nextAt: later(home.now(), AGAIN_AFTER.told) });
}

function troubleOf(home: Home): Trouble | undefined {
  const outage = home.store.notes.get('outage');
  const causes = outage && between(outage.since, home.now()) >= SHORTEST_OUTAGE ? outage.causes : {};
  if (outboxPause(home) || causes.sending) return 'sending';
  if (causes.mailbox) return 'mailbox';
  if (clockDoubt(home)) return 'clock';
  if (home.store.stops.all().length > 0) return 'stopped';
  return countStuck(home) > 0 ? 'stuck' : undefined;
}

async function runCommand({ config, folder, log }: Home, text: string): Promise<boolean> {
  if (config.alert.command === undefined) return true;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
  const options = { cwd: folder, env: { ...env, REFEREE_ALERT: text }, timeout: PATIENCE };
  try {
    await promisify(exec)(config.alert.command, options);
    return true;
  } catch (error) {
    // The error's message repeats the command, which may hold a secret.
    log.error({ status: Object(error).code }, 'alert.command failed');
    return false;
  }
}

async function callWebhook({ config, log }: Home, trouble: Trouble, text: string): Promise<boolean> {
  if (config.alert.webhook === undefined) return true;
  const status = await fetch(config.alert.webhook, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    // Chat services want the words under one name or the other.
    body: JSON.stringify({ trouble, text, content: text }),
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE),
  }).then(
    (response) => (response.ok ? 'ok' : response.status),
    (error: Error) => codeOf(error.cause) ?? error.name,
  );
  if (status !== 'ok') log.error({ status }, 'alert.webhook failed');
  return status === 'ok';
}
