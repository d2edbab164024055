/** The moderator's own words to the table. */

import { phrase } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { refuse } from '../../game/guards.ts';
import type { Dispute } from '../../game/state.ts';
import { notice, paragraph, verbatim, verdict } from '../../notify/blocks.ts';
import { explained } from '../../notify/explained.ts';
import { announce } from '../../notify/letters.ts';
import { proseOf } from '../reading/parse.ts';
import { recordAct, tellTable } from './proclaim.ts';
import type { ModAnswer, ModRequest } from './request.ts';

export function wordsOf(first: string, { text, reason }: ModRequest): string {
  return proseOf(first.replace(/^: */, ''), text) || reason.trim() || refuse('mod.no-text');
}

/** The number is 0 where the argument opens with none. */
export function splitNumber(argument: string): { number: number; rest: string } {
  const [, digits = '0', rest = ''] = /^#?(\d+)\b *(.*)$/.exec(argument) ?? [];
  return { number: Number(digits), rest };
}

export function disputeIn({ state }: Game, argument: string): Dispute {
  const dispute = state.openDisputes.find((open) => open.number === splitNumber(argument).number);
  return dispute ?? refuse('mod.no-such-dispute', { open: state.openDisputes.map((open) => open.number) });
}

/** `rule NUMBER: text` closes a dispute. Any change that follows from it is a rollback or an edit of its own. */
export function rule(game: Game, request: ModRequest): ModAnswer {
  const { state } = game;
  const dispute = disputeIn(game, request.argument);
  const ruling = wordsOf(splitNumber(request.argument).rest, request);
  state.openDisputes = state.openDisputes.filter((open) => open !== dispute);
  const { number, n } = dispute;
  recordAct(game, { act: 'ruling', reason: ruling, details: { dispute: String(number), n: String(n) } });
  const news = [verdict('plain', 'mod.ruled', { number, n }), verbatim(ruling)];
  announce(game, notice(phrase('mod.subject-ruling', { number }), ...explained(game, news)), game.moderator);
  return { blocks: news };
}

export function announcement(game: Game, request: ModRequest): ModAnswer {
  const text = wordsOf(request.argument, request);
  const news = [paragraph('mod.announces'), verbatim(text)];
  recordAct(game, { act: 'announce', reason: text });
  tellTable(game, explained(game, news));
  return { blocks: news };
}
