/** While the post is down no deadline fires, and when it is back the lost time is given back. */

import { between } from '../../files/durations.ts';
import type { Note } from '../../store/notes.ts';
import { changeGame } from '../game.ts';
import type { Office } from '../office.ts';
import { giveTimeBack, SHORTEST_OUTAGE } from './clock.ts';

type Cause = keyof Note<'outage'>['causes'];

export function beginOutage(office: Office, cause: Cause, reason: string, since = office.now()): void {
  const { store } = office;
  store.transaction(() => {
    const outage = store.notes.get('outage') ?? { since, causes: {} };
    if (outage.causes[cause] === reason && outage.since <= since) return;
    const [earliest = since] = [since, outage.since].sort();
    store.notes.set('outage', { since: earliest, causes: { ...outage.causes, [cause]: reason } });
  });
}

export function endOutage(office: Office, cause: Cause): void {
  const { store } = office;
  if (store.notes.get('outage')?.causes[cause] === undefined) return;
  store.transaction(() => {
    const outage = store.notes.get('outage');
    if (!outage) return;
    delete outage.causes[cause];
    if (Object.keys(outage.causes).length > 0) {
      store.notes.set('outage', outage);
      return;
    }
    store.notes.clear('outage');
    if (between(outage.since, office.now()) < SHORTEST_OUTAGE) return;
    office.log.info({ since: outage.since }, 'the post is back, and the lost time is given back');
    for (const id of store.games.ids('active')) changeGame(office, id, (game) => giveTimeBack(game, outage.since));
  });
}

/** When a daemon fell silent, if one has. A home that is run by `tick` alone has no heartbeat. */
function daemonStoppedAt(office: Office): string | undefined {
  const heartbeat = office.store.notes.get('heartbeat');
  return heartbeat && between(heartbeat, office.now()) >= SHORTEST_OUTAGE ? heartbeat : undefined;
}

/** Counts the time since a daemon stopped as an outage, which ends with the next reading of the mailbox. */
export function noticeStoppedDaemon(office: Office): void {
  const since = daemonStoppedAt(office);
  if (!since) return;
  office.store.transaction(() => {
    beginOutage(office, 'daemon', 'the daemon was not running', since);
    office.store.notes.clear('heartbeat');
  });
}

export function isPostDown(office: Office): boolean {
  return office.store.notes.get('outage') !== undefined || daemonStoppedAt(office) !== undefined;
}
