/** The game between two steps: docs/games/aa1940/positions.md. */

import type { BasePosition, BaseSpace, Question } from '../../axis-allies/index.ts';
import type { Facility, Force, Goods, Holder, Leaning, Mongolia, Power, Side, Target, Unit } from '../world/pieces.ts';
import type { CombatState, QuestionKind } from '../world/written-combat.ts';
import type { Guests } from '../world/written-position.ts';

export interface SpaceState extends BaseSpace<Power, Unit> {
  readonly neutral?: Leaning;
  readonly attacked?: true;
  readonly facilities: readonly Facility[];
  readonly damage?: Readonly<Partial<Record<Target, number>>>;
  /** M10: one entry for each carrier that has a friend's aircraft aboard. */
  readonly guests?: readonly Guests[];
  /** The owner when the turn began, if it has changed. This key and those below last only between a turn's steps. */
  readonly was?: Holder;
  /** The mover's units that cannot move again. */
  readonly spent?: Force;
  /** Indexes into `cargo` of the transports whose turn is over. */
  readonly spent_cargo?: readonly number[];
  readonly flying?: readonly { readonly unit: Unit; readonly range: number }[];
  /** M10: the mover's aircraft aboard damaged carriers. */
  readonly trapped?: Force;
}

/** V2 */
export interface Claim {
  readonly side: Side;
  readonly round: number;
  readonly turn: Power;
}

export interface Position extends BasePosition<Power, Unit> {
  readonly phase: 'bid' | 'combat' | 'noncombat';
  /** By Axis power. */
  readonly wars: Readonly<Record<Power, readonly Power[]>>;
  /** L11: capitals that differ from the scenario's. */
  readonly powers: Readonly<Record<Power, { readonly capital: string | null }>>;
  readonly provoked: readonly Power[];
  readonly achieved: readonly string[];
  readonly claim: Claim | null;
  readonly winner: Side | null;
  readonly standing: Readonly<Record<Power, readonly string[]>>;
  readonly spaces: Readonly<Record<string, SpaceState>>;
  readonly bought?: Goods;
  readonly declared?: readonly Power[];
  /** Q2: the open question, and the combat that it has stopped. */
  readonly question?: Question<QuestionKind>;
  readonly combat?: CombatState;
  /** G33: objectives that are lost for good. This key and those below are Global's alone. */
  readonly forfeited?: readonly string[];
  /** G30: the tokens that are left. */
  readonly kamikaze?: number;
  readonly mongolia?: Mongolia;
  readonly claim_pacific?: Claim | null;
  /** G24: what Britain's Pacific economy has bought. */
  readonly bought_pacific?: Goods;
}

/** Whether a space has any of the keys that last only between a turn's steps. */
export function hasMarks({ was, spent, spent_cargo, flying, trapped }: SpaceState): boolean {
  return Boolean(was || spent || spent_cargo || flying || trapped);
}

/** A value without its undefined keys, so that a position equals its own JSON. */
export function defined<Value extends object>(value: Value): Value {
  const kept: Partial<Value> = {};
  for (const key in value) {
    if (value[key] !== undefined) kept[key] = value[key];
  }
  return kept as Value;
}

/** A list or a table, unless it is empty: such keys are left out. */
export function ifAny<Value extends object>(value: Value | null | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}

/** Q1: the kind of question that a seat is asked, if it is asked one. */
export function askedOf(
  { position: { question } }: { readonly position: Position },
  seat: Power,
): QuestionKind | undefined {
  return question?.seats.includes(seat) ? question.kind : undefined;
}
