/** The host's part of the desk: the mail of every game that is unsent or set aside. */

import { z } from 'zod';
import { type Language, moment } from '../../base/phrase.ts';
import { healthOf } from '../../referee/channels/health.ts';
import { dropSetAsideMail, outboxState, retryUnsent, setAsideMail } from '../../referee/channels/mail/queues.ts';
import type { Home } from '../../referee/game/home.ts';
import type { Templates } from '../templates.ts';

export const queuedSchema = z.object({ queue: z.enum(['outbox', 'inbox']), id: z.coerce.number().int().optional() });
type Queued = z.infer<typeof queuedSchema>;

export function retry(home: Home, { queue, id }: Queued): void {
  if (queue === 'outbox') retryUnsent(home, id);
  else if (id !== undefined && canRetry(home, id)) home.store.inbox.settle(id, 'waiting');
}

export function drop(home: Home, { queue, id }: Queued): void {
  if (id === undefined) return;
  if (queue === 'outbox') home.store.outbox.drop(id);
  else dropSetAsideMail(home, id);
}

/** A mail that could not be parsed at all has to be mended as a file. */
function canRetry({ store }: Home, id: number): boolean {
  return store.inbox.withVerdict('set-aside').some((row) => row.id === id && row.mail !== null);
}

export function postOverview(home: Home, templates: Templates, language: Language): object {
  const when = (instant: string): string => templates.voice(language).say(moment(instant));
  const { mail, paused } = outboxState(home);
  const setAside = setAsideMail(home);
  const health = healthOf(home);
  return {
    health: (['mailbox', 'outbox', 'clock'] as const).map((part) => ({ label: `health-${part}`, ok: health[part].ok })),
    outages: Object.values(home.store.notes.get('outage')?.causes ?? {}),
    paused: paused && { until: when(paused.until), reason: paused.reason },
    unsent: mail.map((each) => ({ ...each, since: when(each.queuedAt) })),
    setAside: setAside.map((each) => ({ ...each, since: when(each.storedAt), canRetry: canRetry(home, each.id) })),
  };
}
