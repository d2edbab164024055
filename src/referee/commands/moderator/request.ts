/** A moderator's command, the same whether it came by mail, from the command line or from the desk. */

import type { Line } from '../../../base/lines.ts';
import type { Language, Phrase } from '../../../base/phrase.ts';
import type { Block, Enclosure } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';

export interface ModRequest {
  /** As typed. */
  readonly verb: string;
  readonly argument: string;
  /** The lines under the command. */
  readonly text: readonly Line[];
  readonly reason: string;
  /** All will be undone: say what would happen. */
  readonly isTrial: boolean;
  /** Any question that the act raises has been answered yes. */
  readonly isSure?: boolean;
  /** That of the answer. */
  readonly language: Language;
}

/** What the moderator is told. */
export interface ModAnswer {
  readonly blocks: readonly Block[];
  /** The act may well be a slip, and stands only if the moderator confirms it. */
  readonly question?: Phrase;
  readonly enclosures?: readonly Enclosure[];
}

export type Act = (game: Game, request: ModRequest) => ModAnswer;
