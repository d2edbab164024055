/** What every act of the moderator has in common: it is recorded, and everyone is told why. */

import { phrase } from '../../base/phrase.ts';
import type { Block } from '../../report/letter.ts';
import type { Game } from '../game.ts';
import { announce, notice, paragraph, seatNames, verbatim } from '../post/letters.ts';
import { refuse } from '../refusal.ts';
import type { ModAnswer } from './request.ts';

export interface Deed {
  readonly act: string;
  readonly reason: string;
  /** Public: never an address. */
  readonly details?: Readonly<Record<string, string>>;
  readonly news: readonly Block[];
}

/** The news, the reason, and a mark on a moderator who also plays. */
export function explained(game: Game, news: readonly Block[], reason?: string): Block[] {
  const { moderatorSeats } = game;
  const why = reason === undefined ? [] : [paragraph('mod.reason'), verbatim(reason)];
  const mark = moderatorSeats.length > 0 ? [paragraph('mod.also-plays', { seats: seatNames(moderatorSeats) })] : [];
  return [...news, ...why, ...mark];
}

export function recordDeed(game: Game, { act, reason, details = {} }: Omit<Deed, 'news'>): void {
  game.record({ type: 'moderation', fields: { act, reason, details } });
}

export function tellTable(game: Game, blocks: readonly Block[]): void {
  announce(game, notice(phrase('mod.subject-act'), ...blocks), game.moderator);
}

export function proclaim(game: Game, deed: Deed): ModAnswer {
  recordDeed(game, deed);
  tellTable(game, explained(game, deed.news, deed.reason));
  return { blocks: deed.news };
}

/** Even a refusal could tell a moderator who plays what a rival holds. */
export function requireImpartial(game: Game): void {
  if (game.rules.hasSecrets && game.isModeratorPlaying) refuse('mod.would-see-secrets');
}

export function requireNoProvidence(game: Game): void {
  if (game.settings.providence) refuse('mod.providence');
}
