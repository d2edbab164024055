/** Who is due and for what, what time it is, and who has won. */

import { named, type Phrase } from '../../../base/phrase.ts';
import type { Calendar, Due, Outcome } from '../../../kit/contract.ts';
import { isOpening } from '../action/card-play.ts';
import { DECISIONS, isDecision } from '../combat/combat.ts';
import { openTargets } from '../combat/offensive.ts';
import type { Action, Position, QuestionKind, Scene } from '../position.ts';
import { enemyOf, type Side } from '../sides.ts';
import { cardName, placeName, poolName, say, sideName } from '../speech.ts';

export function poolsOf(rp: Readonly<Record<string, number>>): Phrase[] {
  return Object.entries(rp).map(([pool, points]) => say('pool-points', { pool: poolName(pool), points }));
}

function questionText(scene: Scene, action: Action, kind: QuestionKind, seat: Side): Phrase {
  const role = action.combat?.agenda[0]?.role;
  if (action.combat && role && isDecision(kind)) return DECISIONS[kind].question(scene, action.combat, role);
  if (kind === 'ops')
    return say('ask-ops', { ops: action.ops, cards: scene.position[enemyOf(seat)].hand.map(cardName) });
  const ready = Object.entries(action.ready).filter(([, units]) => units.length > 0);
  return say('ask-attack', {
    targets: openTargets(scene).map(({ space }) => placeName(space)),
    ready: ready.map(([space, units]) => say('offer-from', { units, space })),
  });
}

export function due(scene: Scene): Due[] {
  const { phase, active, action, round } = scene.position;
  if (phase === 'over') return [];
  if (action?.question) {
    const { kind, seat } = action.question;
    return [{ seat, task: questionText(scene, action, kind, seat), fallback: say(`default-${kind}`), question: true }];
  }
  const turn = (task: Phrase, fallback: Phrase): Due[] => [{ seat: active, task, fallback, question: false }];
  const { rp, mo } = scene.position[active];
  if (phase === 'replace') return turn(say('task-replace', { pools: poolsOf(rp) }), say('default-replace'));
  if (isOpening(scene)) return turn(say('task-opening'), say('default-opening'));
  return turn(say('task-action', { round, duty: mo === 'none' ? null : say(`duty-${mo}`) }), say('default-action'));
}

export function calendar({ turn, round, phase, active }: Position): Calendar {
  const values = { turn, round, date: named('turn', String(turn)), side: sideName(active) };
  return { round: turn, title: say(`title-${phase}`, values) };
}

export function outcome({ winner, vp }: Position): Outcome | undefined {
  if (!winner) return undefined;
  return { winners: [winner], credit: [winner], verdict: say('verdict', { side: sideName(winner), vp }) };
}
