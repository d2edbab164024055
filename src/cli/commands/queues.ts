/** Mail that is stuck on its way out, or was set aside on its way in. */

import { handleWaitingMail } from '../../daemon/passes.ts';
import { RefusedError } from '../../files/errors.ts';
import type { Office } from '../../referee/office.ts';
import { outboxState, retryUnsent, setAsideMail } from '../../referee/post/queues.ts';
import type { InboxRow } from '../../store/inbox.ts';
import { EXIT, print, printJson } from '../output.ts';
import { withOffice } from '../with-office.ts';
import { sendNow } from '../with-post.ts';

interface Flags {
  readonly json?: boolean;
}

export function listOutbox(home: string, { json }: Flags): Promise<void> {
  return withOffice(home, (office) => (json ? printJson(outboxState(office)) : describeOutbox(office)));
}

function describeOutbox(office: Office): void {
  const { mail, paused, sentToday, dailyLimit } = outboxState(office);
  if (paused) print(`The outbox is paused until ${paused.until}: ${paused.reason}`);
  if (dailyLimit !== null) print(`${sentToday} of the day's ${dailyLimit} mails are sent.`);
  if (mail.length === 0) print('No mail is waiting.');
  for (const { id, status, to, game, queuedAt, attempts, retryAt, fault } of mail) {
    print(`${id}  ${status}  to ${to}${game ? ` [${game}]` : ''}  since ${queuedAt}`);
    if (fault) print(`    tried ${attempts}×: ${fault}${retryAt && status === 'queued' ? `; next at ${retryAt}` : ''}`);
  }
}

export function retryOutbox(home: string, id?: number): Promise<void> {
  return withOffice(home, async (office) => {
    if (retryUnsent(office, id) === 0 && id !== undefined) throw noSuchMail(id, 'outbox');
    await sendNow(office);
    describeOutbox(office);
    if (office.store.outbox.unsent().some((row) => id === undefined || row.id === id)) process.exitCode = EXIT.refused;
  });
}

export function dropMail(home: string, id: number): Promise<void> {
  return withOffice(home, ({ store }) => {
    if (!store.outbox.drop(id)) throw noSuchMail(id, 'outbox');
    print(`Mail ${id} is dropped. Its reader can ask for a report again with "report" or "status".`);
  });
}

export function listSetAside(home: string, { json }: Flags): Promise<void> {
  return withOffice(home, (office) => {
    const mail = setAsideMail(office);
    if (json) printJson(mail);
    else if (mail.length === 0) print('No mail is set aside.');
    else
      for (const { id, from, origin, storedAt, fault } of mail)
        print(`${id}  from ${from || 'nobody known'}  ${storedAt}  ${origin}\n    ${fault}`);
  });
}

export function retrySetAside(home: string, id: number): Promise<void> {
  return withOffice(home, async (office) => {
    const row = findSetAside(office, id);
    if (row.mail === null)
      throw new RefusedError(
        `Mail ${id} could not be read at all: ${row.note}. Mend that file, and "referee deliver" it.`,
      );
    office.store.inbox.settle(id, 'waiting');
    await handleWaitingMail(office);
    await sendNow(office);
    const again = setAsideMail(office).find((mail) => mail.id === id);
    if (again) throw new RefusedError(`Mail ${id} is set aside again: ${again.fault}`);
    print(`Mail ${id} is handled.`);
  });
}

export function dropSetAside(home: string, id: number): Promise<void> {
  return withOffice(home, (office) => {
    office.store.inbox.settle(findSetAside(office, id).id, 'ignored', 'dropped by the host');
    print(`Mail ${id} is dropped.`);
  });
}

function findSetAside({ store }: Office, id: number): InboxRow {
  const row = store.inbox.withVerdict('set-aside').find((each) => each.id === id);
  if (!row) throw noSuchMail(id, 'inbox');
  return row;
}

function noSuchMail(id: number, queue: string): RefusedError {
  return new RefusedError(`"referee ${queue}" lists no mail ${id}.`);
}
