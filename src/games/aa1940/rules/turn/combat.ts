/** The combat phase while it is under way. It is written into the position when it stops for a question (Q2). */

import { type Dice, existing } from '../../../../kit/index.ts';
import { forcesOf, thrownIn } from '../../../axis-allies/index.ts';
import { defined, type Position } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { isLand, type Power } from '../../world/pieces.ts';
import type { BattleState, CombatMove, QuestionKind, Task } from '../../world/written-combat.ts';
import type { Choices } from '../choices.ts';
import { Battle, type Fighting } from '../combat/battle.ts';
import type { BattleEvent } from '../events.ts';
import { forceOfPieces, type Piece, without } from '../piece.ts';
import { Plan } from '../plan/plan.ts';
import { Step } from './step.ts';
import { restorePieces, writtenPieces } from './written-pieces.ts';

export class Combat implements Fighting {
  private current?: { readonly battle: Battle; readonly opening: Opening };

  constructor(
    readonly step: Step,
    readonly move: CombatMove,
    public agenda: Task[],
  ) {}

  /** Takes up the combat of a position with an open question. */
  static resumed(now: Situation, choices: Choices, dice: Dice): Combat {
    const { agenda, move, battle, pieces } = existing(now.position.combat, 'combat');
    const plan = new Plan(now);
    restorePieces(plan, pieces);
    plan.tactics.push(...move.bombards);
    const combat = new Combat(new Step(plan, choices, dice), move, [...agenda]);
    if (battle) combat.engage({ ...battle }, { bombarding: {}, isResumed: true });
    return combat;
  }

  get battle(): Battle {
    return existing(this.current, 'battle').battle;
  }

  /** Makes a battle the current one. C1: all the mover's units there attack, and all its enemies' defend. */
  engage(state: BattleState, start: Pick<Opening, 'bombarding' | 'isResumed'>): void {
    const { step } = this;
    const { place } = state;
    const battle = new Battle(step.field(place), state, {
      attack: step.plan.attackersIn(place),
      defence: step.defendersIn(place),
    });
    const { attack, defence } = battle.sides;
    const seaborne = forceOfPieces(attack.filter((piece) => isLand(piece.unit) && piece.landsIn));
    this.current = {
      battle,
      opening: { attackers: forceOfPieces(attack), defenders: forcesOf(defence), seaborne, ...start },
    };
  }

  /** Takes the current battle's losses off the board, and tells what has happened in it. Gives the pieces that are left. */
  disengage(result: BattleEvent['result']): Piece[] {
    const { battle, opening } = existing(this.current, 'battle');
    const { present, lost, steps, state } = battle;
    const survivors = without([...present.attack, ...present.defence], lost);
    this.current = undefined;
    if (present.attack.length > 0) {
      this.step.record({
        kind: 'battle',
        place: state.place,
        ...opening,
        steps,
        survivors: forcesOf(survivors),
        result,
      });
    }
    this.step.destroy(lost, state.place);
    return survivors;
  }

  /** Gives what the position must keep, for these seats to answer the first task. */
  pause(seats: readonly Power[]): Pick<Position, 'question' | 'combat'> {
    const { agenda, move } = this;
    const battle = this.current && withDiceSoFar(this.battle);
    if (battle) this.disengage('open');
    const question = defined({ kind: agenda[0]?.task as QuestionKind, seats, place: battle?.place });
    return {
      question,
      combat: defined({ agenda, move, battle, pieces: writtenPieces(this.step.pieces, battle?.place) }),
    };
  }
}

type Opening = Pick<BattleEvent, 'attackers' | 'defenders' | 'seaborne' | 'bombarding' | 'isResumed'>;

function withDiceSoFar({ state, steps }: Battle): BattleState {
  const thrown = [...state.thrown];
  let round = 0;
  for (const step of steps) {
    if (step.kind === 'round') round = step.round;
    if ('volleys' in step) thrown.push(...thrownIn(round, step.volleys));
  }
  return { ...state, thrown };
}
