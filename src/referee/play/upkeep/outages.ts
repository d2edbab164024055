/** While the post is down no deadline fires, and when it is back the lost time is given back. */

import { between } from '../../../files/durations.ts';
import type { Note } from '../../../store/notes.ts';
import type { Home } from '../../game/home.ts';
import { clockDoubt } from '../../game/trusted-time.ts';
import { giveTimeBack, SHORTEST_OUTAGE } from '../time/clock.ts';
import { changeEach } from './stops.ts';

type Cause = keyof Note<'outage'>['causes'];

export function beginOutage(home: Home, cause: Cause, reason: string, since = home.now()): void {
  const { store } = home;
  store.transaction(() => {
    const outage = store.notes.get('outage') ?? { since, causes: {} };
    if (outage.causes[cause] === reason && outage.since <= since) return;
    const [earliest = since] = [since, outage.since].sort();
    store.notes.set('outage', { since: earliest, causes: { ...outage.causes, [cause]: reason } });
  });
}

export function endOutage(home: Home, cause: Cause): void {
  const { store } = home;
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
    if (between(outage.since, home.now()) < SHORTEST_OUTAGE) return;
    home.log.info({ since: outage.since }, 'the post is back, and the lost time is given back');
    changeEach(home, store.games.ids('active'), (game) => giveTimeBack(game, outage.since));
  });
}

/** When a daemon fell silent, if one has. A home that is run by `tick` alone has no heartbeat. */
function daemonStoppedAt(home: Home): string | undefined {
  const heartbeat = home.store.notes.get('heartbeat');
  return heartbeat && between(heartbeat, home.now()) >= SHORTEST_OUTAGE ? heartbeat : undefined;
}

/** Counts the time since a daemon stopped as an outage, which ends with the next reading of the mailbox. */
export function noticeStoppedDaemon(home: Home): void {
  const since = daemonStoppedAt(home);
  if (!since) return;
  home.store.transaction(() => {
    beginOutage(home, 'daemon', 'the daemon was not running', since);
    home.store.notes.clear('heartbeat');
  });
}

export function isPostDown(home: Home): boolean {
  return Boolean(home.store.notes.get('outage') ?? daemonStoppedAt(home) ?? clockDoubt(home));
}
