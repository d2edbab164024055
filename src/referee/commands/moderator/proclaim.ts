/** What every act of the moderator has in common: it is recorded, and everyone is told why. */

import { phrase } from '../../../base/phrase.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { notice } from '../../notify/blocks.ts';
import { explained } from '../../notify/explained.ts';
import { announce } from '../../notify/letters.ts';
import type { ModAnswer } from './request.ts';

export interface Proclamation {
  readonly act: string;
  readonly reason: string;
  /** Public: never an address. */
  readonly details?: Readonly<Record<string, string>>;
  readonly news: readonly Block[];
}

export function recordAct(game: Game, { act, reason, details = {} }: Omit<Proclamation, 'news'>): void {
  game.record({ type: 'moderation', fields: { act, reason, details } });
}

export function tellTable(game: Game, blocks: readonly Block[]): void {
  announce(game, notice(phrase('mod.subject-act'), ...blocks), game.moderator);
}

export function proclaim(game: Game, proclamation: Proclamation): ModAnswer {
  recordAct(game, proclamation);
  tellTable(game, explained(game, proclamation.news, proclamation.reason));
  return { blocks: proclamation.news };
}
