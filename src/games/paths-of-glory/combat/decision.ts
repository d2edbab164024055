import type { Phrase } from '../../../base/phrase.ts';
import type { Counter } from '../counters.ts';
import type { Draft } from '../draft.ts';
import type { CombatNews, Ruling } from '../events.ts';
import type { Choice } from '../orders/order.ts';
import type { Combat, Role, Scene } from '../position.ts';
import type { Objection } from '../speech.ts';

/** An order that could not be followed. Elsewhere it is ignored, but as an answer it is refused. */
export interface Misfit {
  readonly order: Choice;
  readonly objection: Objection;
}

/** One kind of choice in a combat (Q2). It throws no dice, so `check` can try an answer on a draft. */
export interface Decision {
  /** Whether an order of the right verb has any bearing on this combat. */
  fits(scene: Scene, combat: Combat, role: Role, order: Choice): boolean;
  /** Whether there is anything to ask. */
  isOpen(scene: Scene, combat: Combat, role: Role): boolean;
  /** With no orders, it takes the default. */
  decide(draft: Draft, combat: Combat, role: Role, orders: readonly Choice[]): readonly Misfit[];
  /** The question, with its legal answers. */
  question(scene: Scene, combat: Combat, role: Role): Phrase;
}

export function report(draft: Draft, combat: Combat, news: CombatNews): void {
  draft.tell({ ...news, battle: combat.space, attacker: draft.position.active });
}

export function explain(
  draft: Draft,
  combat: Combat,
  ruling: Ruling,
  units: readonly Counter[] = [],
  place: string = combat.space,
): void {
  report(draft, combat, { kind: 'ruled', ruling, units, place });
}
