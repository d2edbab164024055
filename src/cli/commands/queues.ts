/** Mail that is stuck on its way out, or was set aside on its way in. */

import { handleWaitingMail, tick } from '../../daemon/passes.ts';
import { RefusedError } from '../../files/errors.ts';
import {
  dropSetAsideMail,
  ignoredMail,
  outboxState,
  retryUnsent,
  setAsideMail,
  stoppedGames,
} from '../../referee/channels/mail/queues.ts';
import type { Home } from '../../referee/game/home.ts';
import type { InboxRow } from '../../store/inbox.ts';
import { EXIT, type JsonFlag, print, printJson } from '../output.ts';
import { sendNow, withPost } from '../with-post.ts';

export function listOutbox(home: Home, { json }: JsonFlag): void {
  if (json) printJson(outboxState(home));
  else describeOutbox(home);
}

function describeOutbox(home: Home): void {
  const { mail, paused, sentToday, dailyLimit } = outboxState(home);
  if (paused) print(`The outbox is paused until ${paused.until}: ${paused.reason}`);
  if (dailyLimit !== null) print(`${sentToday} of the day's ${dailyLimit} mails are sent.`);
  if (mail.length === 0) print('No mail is waiting.');
  for (const { id, status, to, game, queuedAt, attempts, retryAt, fault } of mail) {
    print(`${id}  ${status}  to ${to}${game ? ` [${game}]` : ''}  since ${queuedAt}`);
    if (fault) print(`    tried ${attempts}×: ${fault}${retryAt ? `; next at ${retryAt}` : ''}`);
  }
}

export async function retryOutbox(home: Home, id?: number): Promise<void> {
  if (retryUnsent(home, id) === 0 && id !== undefined) throw noSuchMail(id, 'outbox');
  await sendNow(home);
  describeOutbox(home);
  if (home.store.outbox.unsent().some((row) => id === undefined || row.id === id)) process.exitCode = EXIT.refused;
}

export function dropMail({ store }: Home, id: number): void {
  if (!store.outbox.drop(id)) throw noSuchMail(id, 'outbox');
  print(`Mail ${id} is dropped. Its reader can ask for a report again with "report" or "status".`);
}

export function listSetAside(home: Home, { json }: JsonFlag): void {
  const setAside = [...setAsideMail(home), ...stoppedGames(home)].map((each) => ({ ...each, status: 'set-aside' }));
  const ignored = ignoredMail(home).map((each) => ({ ...each, status: 'ignored' }));
  if (json) {
    printJson([...setAside, ...ignored]);
    return;
  }
  for (const { id, status, from, origin, storedAt, fault } of [...ignored, ...setAside]) {
    const whose = typeof id === 'number' ? `from ${from || 'nobody known'}` : 'since';
    print(`${id}  ${status}  ${whose}  ${storedAt}  ${origin}\n    ${fault}`);
  }
  if (setAside.length === 0) print('No mail is set aside.');
}

export function retryInbox(home: Home, id: string): Promise<void> {
  return home.store.stops.find(id) ? retryGame(home, id) : retryMail(home, id);
}

async function retryMail(home: Home, given: string): Promise<void> {
  const { id, mail, note } = findSetAside(home, given);
  if (mail === null)
    throw new RefusedError(`Mail ${id} could not be read at all: ${note}. Mend that file, and "referee deliver" it.`);
  home.store.inbox.settle(id, 'waiting');
  await handleWaitingMail(home);
  await sendNow(home);
  const again = setAsideMail(home).find((each) => each.id === id);
  if (again) throw new RefusedError(`Mail ${id} is set aside again: ${again.fault}`);
  print(`Mail ${id} is handled.`);
}

/** A whole pass, since no deadline may fire before the mailbox is read. */
async function retryGame(home: Home, id: string): Promise<void> {
  const { stops } = home.store;
  if (stops.find(id)?.cause === 'clock') stops.remove(id);
  await withPost(home, (post) => tick(home, post));
  const again = stops.find(id);
  if (again) throw new RefusedError(`The game ${id} is still stopped: ${again.fault}`);
  print(`The game ${id} goes on.`);
}

export function dropSetAside(home: Home, id: number): void {
  if (!dropSetAsideMail(home, id)) throw noSuchMail(id, 'inbox');
  print(`Mail ${id} is dropped.`);
}

function findSetAside({ store }: Home, id: number | string): InboxRow {
  const row = store.inbox.withVerdict('set-aside').find((each) => each.id === Number(id));
  if (!row) throw noSuchMail(id, 'inbox');
  return row;
}

function noSuchMail(id: number | string, queue: string): RefusedError {
  return new RefusedError(`"referee ${queue}" lists no mail ${id}.`);
}
