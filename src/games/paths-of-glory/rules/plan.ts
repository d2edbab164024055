import { type Refusal, type Remark, type Route, refusalOf, refusalsOf } from '../../../kit/index.ts';
import type { Fighter } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import type { Mode, Side } from '../world/pieces.ts';
import type { Card } from '../world/scenario.ts';
import { Draft } from './draft.ts';
import type { Choice, Ordered, Units } from './order.ts';
import { type ByPlace, requireOwnUnits, Stock } from './stock.ts';

export type Purpose = 'move' | 'attack';

/** In OPS, with the events that changed it. */
export interface Price {
  readonly cost: number;
  readonly cards: readonly string[];
}

/** Reads the choices that a position keeps as they were typed. */
export type ChoiceReader = (side: Side, texts: readonly string[]) => readonly Choice[];

/**
 * A draft on which one seat's orders are carried out as far as that takes no dice, with what they have used up and what
 * was refused. A resolution goes on from the same plan that a check makes, so the two can't disagree.
 */
export class Plan extends Draft {
  readonly refusals: Remark[] = [];
  readonly warnings: Remark[] = [];

  /** The action's play, with the OPS or SR that it gives. */
  play?: { readonly card?: Card; readonly mode: Mode; readonly points: number };
  /** The units that its event brings, and that have yet to be placed. */
  arriving: readonly string[] = [];
  /** How much of its event's choice has been taken, in the card's own measure (K5). */
  chosen = 0;
  /** Its attacks draw on `action.ready`, and cost no OPS. */
  isPaidFor = false;
  spentSr = 0;
  readonly activations = new Map<string, Price & { purpose: Purpose; number: number }>();
  /** Moves and entrenchments, which wait until every activation is known. */
  readonly marches: { number: number; carryOut(): void }[] = [];
  /** The armies that will roll to entrench. */
  readonly diggers: Fighter[] = [];
  readonly attacks: { number: number; order: Ordered<'attack'>; force: Fighter[] }[] = [];
  /** The spaces that each line's units touched, ending where they went. */
  readonly traffic: { number: number; path: Route }[] = [];

  /** The position before any unit moved, on which activation and the first test of supply rest (S4). */
  start: Situation;
  stock = new Stock(this.world, new Map());

  constructor(
    situation: Situation,
    readonly readChoices: ChoiceReader,
  ) {
    super(situation);
    this.start = situation;
  }

  /** Marks the start of operations or redeployment, once the card has had its effect. */
  begin(whole: ByPlace, free?: ByPlace): void {
    this.start = new Draft(this);
    this.stock = new Stock(this.world, whole, free);
    this.traffic.length = 0;
  }

  attackingSpaces(): string[] {
    return [...this.activations.keys()].filter((space) => this.activations.get(space)?.purpose === 'attack');
  }

  /** The side's own units that a line names, out of those that have yet to act. */
  pickMovers(refs: Units, rule: string): Fighter[] {
    requireOwnUnits(this.world, this.active, refs);
    return this.stock.pick(refs, ['paths-of-glory.moves-twice', rule]);
  }

  /** Runs a check for each line, and keeps the refusals. */
  tryEach<Line extends { readonly number: number }>(lines: readonly Line[], check: (line: Line) => void): void {
    this.refusals.push(...refusalsOf(lines, check));
  }

  /** The same for the parts of one line, each of which may have a fault of its own. */
  tryParts<Part>(line: number | undefined, parts: readonly Part[], check: (part: Part) => void): void {
    for (const part of parts) {
      const found = refusalOf(() => check(part));
      if (found) this.reject(line, found);
    }
  }

  /** With no line, the fault is the whole submission's. */
  reject(line: number | undefined, found: Refusal): void {
    this.refusals.push({ line, ...found });
  }

  warn(line: number | undefined, found: Refusal | undefined): void {
    if (found) this.warnings.push({ line, ...found });
  }
}
