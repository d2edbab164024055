/** A moderator's command, the same whether it came by mail, from the command line or from the desk. */

import type { Line } from '../../../base/lines.ts';
import { type Language, phrase } from '../../../base/phrase.ts';
import type { Block, Enclosure } from '../../../report/letter.ts';
import { tryReading } from '../../../wording/faults.ts';
import type { Game } from '../../game/game.ts';
import { RequestRefused } from '../../game/guards.ts';

export interface ModRequest {
  /** As typed. */
  readonly verb: string;
  readonly argument: string;
  /** The lines under the command. */
  readonly text: readonly Line[];
  readonly reason: string;
  /** All will be undone: say what would happen. */
  readonly isTrial: boolean;
  /** That of the answer, where it isn't the moderator's own. */
  readonly language?: Language;
}

/** What the moderator is told. */
export interface ModAnswer {
  readonly blocks: readonly Block[];
  readonly enclosures?: readonly Enclosure[];
}

export type Act = (game: Game, request: ModRequest) => ModAnswer;

/** Refuses with each fault that `read` finds, in the language of the answer. */
export function readOrRefuse<T>(game: Game, { language = game.moderator.language }: ModRequest, read: () => T): T {
  const result = tryReading(read, { language, names: game.rules.names, overrides: game.home.overrides });
  if (result.ok) return result.value;
  throw new RequestRefused(result.error.map((fault) => phrase('mod.invalid', { fault })));
}
