import { optionalPlace, type Phrase, type Resolution, seatName, type Value } from '../../../kit/index.ts';
import type { Fighter, FlankRoll, QuestionKind, Step } from '../position/action.ts';
import type { Position } from '../position/position.ts';
import type { Commitment, Counter, Duty, Effect, Mode, Side } from '../world/pieces.ts';
import type { Aim, Engagement } from './fire/fire.ts';
import type { PeaceMove } from './order.ts';

export type Grave = 'eliminated' | 'removed';

/** Why a unit is out for good (L6, R6, E1). */
export type Doom = 'irreplaceable' | 'unsupplied' | 'no-corps' | 'trapped';

export type StepCause = 'fire' | 'hold' | 'retreated' | 'trapped';

/** The rules that beginners get wrong, and others that a log explains when they bite. */
export const RULES_BEHIND = {
  'first-loss': ['L2'],
  'no-defender-priority': ['L3'],
  'no-corps-first': ['L5'],
  'retreated-idle': ['L7'],
  'no-full-attacker': ['R1'],
  'no-retreat': ['P39', 'P63'],
  'free-hold': ['Z61'],
  'sure-flank': ['Z2'],
  'crossed-only': ['R5'],
  'army-follows-corps': ['R6'],
  'fort-stands': ['V2'],
  'advance-one': ['V3'],
  'advance-stopped': ['V4', 'V5'],
  'advance-full-only': ['V1'],
  'no-advance': ['R5', 'Q7'],
  'no-flank': ['C8', 'Q8'],
  dropped: ['Q8'],
} as const;
export type Ruling = keyof typeof RULES_BEHIND;

/** What a player declared in a combat, in a turn that was played under revision 1. */
interface Declared {
  readonly effects: readonly Effect[];
  readonly drm: number;
  readonly reason: string;
}

/** What happens inside one combat. */
export type CombatNews =
  | { kind: 'opened'; attackers: readonly Fighter[]; defenders: readonly Fighter[]; fort: number; trench: number }
  | { kind: 'flanked'; roll: FlankRoll }
  | { kind: 'evaded'; units: readonly Counter[] }
  | { kind: 'cards'; side: Side; cards: readonly string[]; declared?: readonly Declared[] }
  | { kind: 'card-effects'; card: string; effects: readonly Effect[] }
  | { kind: 'unfought'; why: 'evaded' | 'cancelled'; returned: readonly string[] }
  | { kind: 'engaged'; engagement: Engagement; first?: Side }
  | { kind: 'fired'; side: Side; aim: Aim; die: number; loss: number }
  | { kind: 'silent'; side: Side }
  | { kind: 'step'; side: Side; step: Step; cause: StepCause; doom?: Doom }
  | { kind: 'unpaid'; side: Side; points: number; isFort: boolean }
  | { kind: 'refunded'; step: Step }
  | { kind: 'decided'; winner?: Side; inflicted: number; suffered: number; isWipedOut: boolean }
  | { kind: 'must-retreat'; spaces: number; isWithdrawal: boolean }
  | { kind: 'ruled'; ruling: Ruling; units: readonly Counter[]; place?: string }
  | { kind: 'card-left'; card: string; pile: 'face_up' | 'discard' | 'out' };

/** `battle` is the defending space. */
type CombatEvent = CombatNews & { battle: string; attacker: Side };

export type Journey = 'move' | 'redeploy' | 'retreat' | 'advance';
export type VpCause = 'offensive' | 'italy' | 'us-army' | 'tsar' | 'bid';
/** `card` alone is an RP action, and one with an id is an event (K9). Only turns of revision 1 have `adjust`. */
export type RpCause = 'card' | 'adjust' | 'sedan' | 'spent' | 'lost' | { readonly card: string };

/** Only the `cards` of `drew` and `revealed` are secret. */
export type Event =
  | CombatEvent
  | { kind: 'ordered'; side: Side; line: number; target?: string; isChoice: boolean; isAhead?: boolean }
  | { kind: 'played'; side: Side; card?: string; mode: Mode; points: number }
  | { kind: 'passed'; side: Side }
  | { kind: 'war-status'; side: Side; gain: number; total: number }
  | { kind: 'entered'; nation: string }
  | { kind: 'arrived'; side: Side; units: readonly Counter[]; place: string }
  | { kind: 'homebound'; unit: string }
  | { kind: 'landed'; space: string }
  | { kind: 'beachhead-lost'; space: string }
  | { kind: 'in-force'; card: string }
  | { kind: 'entrenched'; side: Side; space: string }
  | { kind: 'struck'; card: string; counter: Counter; place: string; fate: Grave | 'reduced' }
  | { kind: 'peace'; side: Side; move: PeaceMove }
  | { kind: 'peace-die'; side: Side; die: number; needed: number; change: number }
  // Only in the stored turns of revision 1, which are still told.
  | { kind: 'adjusted'; side: Side; change: Phrase; reason: string }
  | { kind: 'revealed'; side: Side; cards: readonly string[] }
  | { kind: 'rp'; side: Side; pool: string; amount: number; cause: RpCause }
  | { kind: 'went'; side: Side; how: Journey; units: readonly Counter[]; path: readonly string[]; during?: string }
  | { kind: 'captured'; side: Side; space: string; isCutOff: boolean }
  | { kind: 'trench-taken'; side: Side; space: string; level: number }
  | { kind: 'dug'; side: Side; space: string; army: Counter; die: number; needed: number; level?: number }
  | { kind: 'skipped'; side: Side; space: string; reason: Phrase }
  | { kind: 'fort-fell'; space: string; during?: string }
  | { kind: 'asked'; side: Side; question: QuestionKind; space?: string }
  | { kind: 'offensive-met'; side: Side }
  | { kind: 'starved'; side: Side; space: string; units: readonly Counter[] }
  | { kind: 'siege'; side: Side; space: string; die: number; needed: number }
  | { kind: 'vp'; change: number; cause: VpCause }
  | { kind: 'card-vp'; change: number; card: string }
  | { kind: 'committed'; side: Side; commitment: Commitment }
  | { kind: 'replaced'; side: Side; how: 'restore' | 'rebuild'; counter: Counter; place: string }
  | { kind: 'discarded'; side: Side; cards: readonly string[] }
  | { kind: 'reshuffled'; side: Side }
  | { kind: 'drew'; side: Side; cards: readonly string[] }
  | { kind: 'turn'; turn: number }
  | { kind: 'mandated'; side: Side; die: number; bonus: number; duty: Duty; isSuspended?: boolean }
  | { kind: 'ended'; winner: Side | 'draw' };

export type EventOf<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

/** The defending space of the combat that an event belongs to. */
export function battleOf(event: Event): string | undefined {
  if ('battle' in event) return event.battle;
  if (event.kind === 'asked') return event.space;
  return 'during' in event ? event.during : undefined;
}

/** The side and the space that an event is about, for its phrase. */
export function subjectsOf(event: Event): { side: Value; place: Value } {
  const side = 'side' in event ? seatName(event.side) : null;
  return { side, place: 'space' in event ? optionalPlace(event.space) : null };
}

export type Resolved = Resolution<Position, Event>;
