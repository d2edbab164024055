import type { BasePosition, BaseSpace, Question } from '../../axis-allies/index.ts';
import { type Piece, type Power, SIDES, type Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { CombatState, QuestionKind } from '../world/written-combat.ts';

export interface SpaceState extends BaseSpace<Power, Piece> {
  readonly contested: boolean;
  /** N1: a minor's capital that has raised its army, or never will. */
  readonly mobilised: boolean;
  /** R5 */
  readonly closed: boolean;
  /** R6 */
  readonly shared: boolean;
}

/** The game between two turns, or at a question: docs/games/aa1914/orders.md. */
export interface Position extends BasePosition<Power, Piece> {
  readonly usa_at_war: boolean;
  readonly submarine_warfare: boolean;
  /** Submarine warfare was declared since the last turn, so the next report tells of it. */
  readonly just_declared: boolean;
  readonly revolution: 'happened' | 'declined' | null;
  readonly winner: Side | null;
  readonly standing: Readonly<Partial<Record<Power, readonly string[]>>>;
  readonly spaces: Readonly<Record<string, SpaceState>>;
  /** Q2. This key and the next are there only while a question is open. */
  readonly question?: Question<QuestionKind>;
  readonly combat?: CombatState;
}

/** US3 */
const AMERICAS_LAST_NEUTRAL_ROUND = 3;

/** US3: whether the United States is at war by this turn, whatever else has happened. */
export function isolationIsOver(world: World, round: number, turn: Power): boolean {
  const isItsTurnOrLater = world.powers.indexOf(turn) >= world.powers.indexOf('usa');
  return round > AMERICAS_LAST_NEUTRAL_ROUND + (isItsTurnOrLater ? 0 : 1);
}

/** G3, R6: whether a space with these units is contested. */
export function isContested(world: World, id: string, state: Pick<SpaceState, 'units' | 'shared'>): boolean {
  const powers = Object.keys(state.units) as Power[];
  if (powers.length < 2 || state.shared || world.isSea(id)) return false;
  return SIDES.every((side) => powers.some((power) => world.sideOf(power) === side));
}
