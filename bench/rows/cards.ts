import { isDeepStrictEqual } from 'node:util';
import type { Position } from '../../dist/src/games/paths-of-glory/position/position.js';
import type { Event } from '../../dist/src/games/paths-of-glory/rules/events.js';
import { type BotStep, botGame } from '../../dist/src/harness/simulation.js';
import type { Rules } from '../../dist/src/kit/contract.js';
import { loadRules } from '../../dist/src/rule-sets/load.js';
import type { Figure } from '../support/figures.ts';

const GAMES = 200;
const SIDES = ['cp', 'ap'] as const;

type Step = BotStep<Position, unknown, Event>;

/** The optional deck has every card. `CARDS_DECK` names another. */
export async function measure(): Promise<Figure[]> {
  const deck = process.env.CARDS_DECK ?? 'optional';
  const rules = loadRules('paths-of-glory', { deck, peaceTerms: true }) as Rules<Position, unknown, Event>;
  const unplayed = new Set(Object.keys(rules.names.card ?? {}));
  const { size } = unplayed;
  let [refused, broken] = [0, 0];
  for (let game = 1; game <= GAMES; game += 1) {
    for (const step of botGame(rules, `cards/${game}`)) {
      for (const card of step.resolution.events.flatMap(cardsPlayedIn)) unplayed.delete(card);
      refused += step.refused.length;
      broken += Number(!isSound(rules, step));
    }
  }
  if (unplayed.size > 0) console.error(`Never played: ${[...unplayed].join(', ')}`);
  const what = `played as an event or in combat in ${GAMES} bots' games`;
  return [
    { what, value: size - unplayed.size, unit: 'cards', atLeast: size },
    { what: '  refused', value: refused, unit: 'orders', atMost: 0 },
    { what: '  that break an invariant', value: broken, unit: 'steps', atMost: 0 },
  ];
}

function cardsPlayedIn(event: Event): readonly string[] {
  if (event.kind === 'played') return event.card && event.mode === 'event' ? [event.card] : [];
  return event.kind === 'cards' ? event.cards : [];
}

/** No card or counter vanishes or comes from nowhere, and the position passes the reader's checks, such as stacking. */
function isSound(rules: Rules<Position, unknown, Event>, { before, resolution: { position, events } }: Step): boolean {
  const arrived = events.flatMap((event) => (event.kind === 'arrived' ? event.units : []));
  const keepsCounters = isDeepStrictEqual(unitsOf(countersIn(position)), unitsOf([...countersIn(before), ...arrived]));
  const keepsCards = SIDES.every(
    (side) =>
      position[side].commitment !== before[side].commitment ||
      isDeepStrictEqual(cardsOf(position[side]), cardsOf(before[side])),
  );
  return keepsCounters && keepsCards && isReadable(rules, position);
}

function isReadable(rules: Rules<Position, unknown, Event>, position: Position): boolean {
  try {
    rules.readPosition(position);
    return true;
  } catch {
    return false;
  }
}

function countersIn(position: Position): string[] {
  const boxed = SIDES.flatMap((side) => [position[side].reserve, position[side].eliminated, position[side].removed]);
  return [...Object.values(position.spaces).map((space) => space.units ?? []), ...boxed].flat();
}

function unitsOf(counters: readonly string[]): string[] {
  return counters.map((counter) => counter.replace(/[()]/g, '')).sort();
}

function cardsOf({ hand, deck, discard, face_up, out }: Position['cp']): string[] {
  return [...hand, ...deck, ...discard, ...face_up, ...out].sort();
}
