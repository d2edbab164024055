import { PUBLIC } from '../../../kit/contract.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireImpartial, requireLive, requireNoProvidence, requireUnlocked } from '../../game/guards.ts';
import { heldSeatsOf } from '../../game/held-orders.ts';
import { paragraph, verbatim, verdict } from '../../notify/blocks.ts';
import { publish } from '../../play/turn/publish.ts';
import { publicViewHash, replacePosition } from '../../play/turn/submissions.ts';
import { applyChange, differences } from './position-edits.ts';
import { explained, tellTable } from './proclaim.ts';
import { type ModAnswer, type ModRequest, readOrRefuse } from './request.ts';

/** Changes the position by hand. Orders already in were written for another position, so they are called again. */
export function edit(game: Game, request: ModRequest): ModAnswer {
  requireLive(game);
  requireNoProvidence(game);
  requireUnlocked(game);
  requireImpartial(game);
  const { rules, state } = game;
  const { argument, text, reason } = request;
  const inline = argument.split(';').map((change) => change.trim());
  const changes = [...inline, ...text.map((line) => line.text)].filter(Boolean);
  if (changes.length === 0) refuse('help.mod-edit');

  const before = rules.withoutStandingOrders(game.position);
  const edited = changes.reduce(applyChange, before);
  const after = readOrRefuse(game, request, () => rules.readPosition(edited));
  if (differences(after, rules.withoutStandingOrders(after)).length > 0) refuse('mod.edits-standing-orders');
  const changed = differences(before, after);
  if (changed.length === 0) refuse('mod.changes-nothing');

  const hadOrders = Object.keys(state.turn.submissions).length + heldSeatsOf(game).length > 0;
  const { seq } = game.record({
    type: 'edit',
    fields: { reason, view: publicViewHash(game, after) },
    parts: { position: { value: after, opens: rules.hasSecrets ? 'later' : 'now' } },
  });
  replacePosition(game, after);
  state.positionSeq = seq;
  game.life.openTurn();
  state.lastMovers = [];

  const visible = rules.hasSecrets ? differences(rules.view(before, PUBLIC), rules.view(after, PUBLIC)) : changed;
  const shown = visible.length > 0 ? verbatim(visible.join('\n')) : paragraph('mod.edit-is-hidden');
  const resend = hadOrders ? [paragraph('mod.orders-withdrawn')] : [];
  const news = explained(game, [verdict('plain', 'mod.edited'), shown, ...resend], reason);
  if (game.status === 'forming' || game.life.isInReview) tellTable(game, news);
  else publish(game, news);
  return { blocks: [paragraph('mod.edited'), verbatim(changed.join('\n')), ...resend] };
}
