/** Who plays, who is due and for what, what time it is, and who has won. */

import type { Calendar, Due, Outcome, Phrase, Result } from '../../../kit/index.ts';
import { failure, named, phrase, placeName, seatName, success, turnOf } from '../../../kit/index.ts';
import type { Action } from '../position/action.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { cardName, poolName } from '../world/phrases.ts';
import { enemyOf, SIDES, type Side } from '../world/pieces.ts';
import { AFTERMATH } from './action/aftermath.ts';
import { COMBAT } from './combat/combat.ts';
import { openTargets } from './combat/offensive.ts';
import { owedDuty } from './mandate.ts';

export function seating(players: number): Result<readonly (readonly Side[])[]> {
  const seats = SIDES.slice(0, players).map((side) => [side]);
  return players === 1 || players === 2 ? success(seats) : failure(phrase('paths-of-glory.two-players'));
}

export function due(situation: Situation): Due[] {
  const { phase, action, round } = situation.position;
  if (phase === 'over') return [];
  if (action?.question) return questionDue(situation, action, action.question.seat);
  const { rp, mo } = situation.camp;
  const turn = (task: Phrase, kind: 'replace' | 'opening' | 'action'): Due[] =>
    turnOf([situation.active], task, phrase(`paths-of-glory.default-${kind}`));
  const pools = Object.entries(rp).map(([pool, points]) =>
    phrase('paths-of-glory.pool-points', { pool: poolName(pool), points }),
  );
  if (phase === 'replace') return turn(phrase('paths-of-glory.task-replace', { pools }), 'replace');
  if (situation.openingCard()) return turn(phrase('paths-of-glory.task-opening'), 'opening');
  const owed = owedDuty(situation, situation.active);
  const duty = owed === 'none' ? null : phrase(`paths-of-glory.duty-${owed}`);
  const task = phrase('paths-of-glory.task-action', { round, duty });
  return turn(owed === mo ? task : phrase('paths-of-glory-events.task-in-mutiny', { task }), 'action');
}

function questionDue(situation: Situation, { question, combat, ops, ready }: Action, seat: Side): Due[] {
  if (combat) return COMBAT.due(situation, combat, [seat]);
  if (situation.action.agenda.length > 0) return AFTERMATH.due(situation, situation.action, [seat]);
  if (question?.kind === 'ops') {
    const task = phrase('paths-of-glory.ask-ops', { ops, cards: situation.position[enemyOf(seat)].hand.map(cardName) });
    return [{ seat, task, fallback: phrase('paths-of-glory.default-ops'), question: true }];
  }
  const waiting = Object.entries(ready).filter(([, units]) => units.length > 0);
  const offers = waiting.map(([space, units]) => phrase('paths-of-glory.offer-from', { units, space }));
  const targets = openTargets(situation).map(({ space }) => placeName(space));
  const task = phrase('paths-of-glory.ask-attack', { targets, ready: offers });
  return [{ seat, task, fallback: phrase('paths-of-glory.default-attack'), question: true }];
}

export function calendar({ turn, round, phase, active }: Position): Calendar {
  const values = { turn, round, date: named('turn', String(turn)), side: seatName(active) };
  return { round: turn, title: phrase(`paths-of-glory.title-${phase}`, values) };
}

export function outcome({ winner, vp }: Position): Outcome | undefined {
  if (!winner) return undefined;
  if (winner === 'draw') return { winners: [], credit: [], verdict: phrase('paths-of-glory-events.verdict-peace') };
  const verdict = phrase('paths-of-glory.verdict', { side: seatName(winner), vp });
  return { winners: [winner], credit: [winner], verdict };
}
