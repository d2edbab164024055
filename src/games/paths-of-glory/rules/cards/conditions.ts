/** The conditions that more than one event has (K2, K4). */

import { type BareCode, named, phrase } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Condition } from './hooks.ts';

/** A condition whose reason needs no figures. */
export function only(holds: (situation: Situation) => boolean, otherwise: BareCode): Condition {
  return (situation) => (holds(situation) ? undefined : phrase(otherwise));
}

export function after(id: string): Condition {
  return (situation) =>
    situation.wasPlayed(id) ? undefined : phrase('paths-of-glory-events.needs-card', { other: named('card', id) });
}

export function before(id: string): Condition {
  return (situation) =>
    situation.wasPlayed(id) ? phrase('paths-of-glory-events.barred-by-card', { other: named('card', id) }) : undefined;
}

export function inTurnAfter(id: string): Condition {
  return ({ position: { events, turn } }) =>
    (events[id] ?? turn) < turn
      ? undefined
      : phrase('paths-of-glory-events.needs-earlier-turn', { other: named('card', id) });
}

export function byTurn(last: number): Condition {
  return ({ position }) =>
    position.turn <= last ? undefined : phrase('paths-of-glory-events.past-last-turn', { last });
}

/** K6. */
export function statusAtLeast(needed: number): Condition {
  return ({ combinedStatus: now }) =>
    now >= needed ? undefined : phrase('paths-of-glory-events.needs-status', { needed, now });
}

/** O4: `valiant` holds in a game with that deck, and `usual` in any other. */
export function byDeck({ valiant, usual }: { valiant: Condition; usual?: Condition }): Condition {
  return (situation) => (situation.world.options.deck === 'valiant' ? valiant : usual)?.(situation);
}
