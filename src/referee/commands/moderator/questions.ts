import { moment, named, type Phrase, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { holdsSecrets } from '../../../kit/secrecy.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireModerator, requireUnsealed } from '../../game/guards.ts';
import { hasHeldTurn } from '../../game/held-orders.ts';
import { entranceLink } from '../../game/links.ts';
import { notice, paragraph, verbatim } from '../../notify/blocks.ts';
import { yamlFile } from '../../notify/enclosures.ts';
import { tellModerator } from '../../notify/letters.ts';
import { suggestionBlocks } from '../../notify/suggestions.ts';
import { deadlineNews, timesOnMove } from '../../notify/times.ts';
import { titleOfTurn } from '../../notify/turn-titles.ts';
import { rollbackChoices } from '../../play/mending/rollback.ts';
import { listOfAdditions } from './additions.ts';
import { caseFileOf, evidenceFor, objectionOf, whyNoCaseFile } from './dossier.ts';
import type { ModAnswer, ModRequest } from './request.ts';
import { disputeIn, splitNumber } from './statements.ts';
import { listOfStuckMail } from './stuck-mail.ts';

export const MOST_TURNS_LISTED = 30;

/** Who has submitted, and never what. */
export function who(game: Game): ModAnswer {
  const { isHeld, isInReview, lock } = game.life;
  const { n, openDisputes } = game.state;
  const rows = game.rules.seats.map((seat) => [named('seat', seat), holderOf(game, seat), progressOf(game, seat)]);
  const columns = [phrase('mod.column-seat'), phrase('mod.column-player'), phrase('mod.column-orders')];
  const title = phrase(`mod.game-${game.status}`, { n });
  const blocks: Block[] = [{ type: 'table', table: { title, columns, rows } }];
  if (game.status === 'active' && !isInReview) blocks.push(deadlineNews(game));
  if (game.status !== 'forming') blocks.push(...timesOnMove(game));
  if (game.state.suggestion?.isOpen) blocks.push(...suggestionBlocks(game.state.suggestion));
  if (isHeld) blocks.push(paragraph('mod.held'));
  if (isInReview) blocks.push(paragraph('mod.review-waiting'), ...listOfAdditions(game));
  if (lock) blocks.push(paragraph('referee.is-locked', { n }));
  for (const dispute of openDisputes)
    blocks.push(...objectionOf(dispute), paragraph('mod.dispute-more', { number: dispute.number }));
  return { blocks: [...blocks, ...listOfStuckMail(game)] };
}

function holderOf(game: Game, seat: Seat): Phrase {
  const holder = game.holderOf(seat);
  if (!holder) return phrase(game.state.bots.includes(seat) ? 'mod.holder-bot' : 'mod.holder-none');
  return phrase('mod.holder', {
    address: holder.address,
    isModerator: game.isModerator(holder.address),
    bounced: game.home.store.bounces.find(holder.address)?.hard === 1,
    misses: game.state.misses[seat] ?? 0,
    away: holder.away && holder.away.until > game.now ? moment(holder.away.until) : undefined,
  });
}

function progressOf(game: Game, seat: Seat): Phrase | null {
  const { submissions, heldOrders, waiting } = game.state.turn;
  if (!game.dueHumanSeats.includes(seat)) return null;
  if (hasHeldTurn(game, seat) && !submissions[seat]) return phrase('doubt.progress-held');
  if (heldOrders[seat] && submissions[seat]) return phrase('doubt.progress-in-and-held');
  const isLate = game.life.isOverdue && game.vacantDueSeats.length === 0;
  if (!submissions[seat]) return phrase(isLate ? 'mod.orders-late' : 'mod.orders-awaited');
  return phrase(waiting.includes(seat) ? 'mod.orders-waiting' : 'mod.orders-in');
}

/** What the moderator may know of a position: all but standing orders, or for one who plays, their own view of its secrets. */
function knownToModerator(game: Game): unknown {
  const { rules } = game;
  const bare = rules.withoutStandingOrders(game.position);
  return game.isModeratorPlaying && holdsSecrets(rules, bare) ? rules.view(bare, game.seatsModeratorHeld) : bare;
}

export function show(game: Game): ModAnswer {
  requireUnsealed(game);
  const filename = `${game.id}-position.yaml`;
  const known = knownToModerator(game);
  return { blocks: [paragraph('mod.position-enclosed', { filename })], enclosures: [yamlFile(filename, known)] };
}

/** `dispute NUMBER` gives all that is known of it, and `dispute NUMBER case` the file that replays it. */
export function showDispute(game: Game, { argument }: ModRequest): ModAnswer {
  requireUnsealed(game);
  const dispute = disputeIn(game, argument);
  if (!/^(case|файл|파일)$/i.test(splitNumber(argument).rest))
    return { blocks: [...objectionOf(dispute), ...evidenceFor(game, dispute)] };
  const file = caseFileOf(game, dispute) ?? refuse(whyNoCaseFile(game, dispute));
  return { blocks: [paragraph('mod.case-file', { filename: file.filename })], enclosures: [file] };
}

/** The latest turns, each with the command that voids it. */
export function listTurns(game: Game): ModAnswer {
  const items = rollbackChoices(game, MOST_TURNS_LISTED).map(({ last, first }) =>
    phrase('mod.turn-item', { last, ...titleOfTurn(game, first) }),
  );
  if (items.length === 0) refuse('mod.nothing-to-roll-back');
  return { blocks: [paragraph('mod.turns'), { type: 'list', items }] };
}

/** In a letter of its own: the answer may go to another address, since the same message can move the moderator. */
export function sendDeskLink(game: Game): ModAnswer {
  const { config, keyring } = game.home;
  const { address } = requireModerator(game);
  const link = entranceLink(keyring, config.web ?? refuse('mod.no-desk'), 'desk', address);
  tellModerator(game, notice(phrase('mod.subject-desk'), paragraph('mod.desk-link'), verbatim(link)));
  return { blocks: [paragraph('mod.desk-link-sent', { address })] };
}
