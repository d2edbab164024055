import { z } from 'zod';
import { phrase } from '../../base/phrase.ts';
import { describeIssue } from '../../files/documents.ts';
import { PUBLIC } from '../../kit/contract.ts';
import { requireLive, requireUnlocked } from '../commands/request.ts';
import type { Game } from '../game.ts';
import { paragraph, verbatim, verdict } from '../post/letters.ts';
import { publish } from '../publish.ts';
import { Refusal, refuse } from '../refusal.ts';
import { freshTurn } from '../state.ts';
import { publicViewHash, replacePosition } from '../submissions.ts';
import { applyChange, differences } from './changes.ts';
import { explained, requireImpartial, requireNoProvidence, tellTable } from './deeds.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/** Changes the position by hand. Orders already in were written for another position, so they are called again. */
export function edit(game: Game, { argument, text, reason }: ModRequest): ModAnswer {
  requireLive(game);
  requireNoProvidence(game);
  requireUnlocked(game);
  requireImpartial(game);
  const { rules, state } = game;
  const changes = [...argument.split(';'), ...text.map((line) => line.text)]
    .map((change) => change.trim())
    .filter(Boolean);
  if (changes.length === 0) refuse('help.mod-edit');

  const before = rules.withoutStandingOrders(game.position);
  const after = validated(game, changes.reduce(applyChange, before));
  if (differences(after, rules.withoutStandingOrders(after)).length > 0) refuse('mod.edits-standing-orders');
  const changed = differences(before, after);
  if (changed.length === 0) refuse('mod.changes-nothing');

  const hadOrders = Object.keys(state.turn.submissions).length > 0;
  const { seq } = game.record({
    type: 'edit',
    fields: { reason, view: publicViewHash(game, after) },
    parts: { position: { value: after, opens: rules.hasSecrets ? 'later' : 'now' } },
  });
  replacePosition(game, after);
  state.positionSeq = seq;
  state.turn = freshTurn();
  state.lastMovers = [];

  const visible = rules.hasSecrets ? differences(rules.view(before, PUBLIC), rules.view(after, PUBLIC)) : changed;
  const shown = visible.length > 0 ? verbatim(visible.join('\n')) : paragraph('mod.edit-is-hidden');
  const resend = hadOrders ? [paragraph('mod.orders-withdrawn')] : [];
  const news = explained(game, [verdict('plain', 'mod.edited'), shown, ...resend], reason);
  if (game.status === 'forming' || state.inReview) tellTable(game, news);
  else publish(game, news);
  return { blocks: [paragraph('mod.edited'), verbatim(changed.join('\n')), ...resend] };
}

function validated(game: Game, position: unknown): unknown {
  try {
    return game.rules.readPosition(position);
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    throw new Refusal(error.issues.map((issue) => phrase('mod.invalid', { fault: describeIssue(issue) })));
  }
}
