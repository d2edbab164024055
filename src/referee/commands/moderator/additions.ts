/** The moderator's texts for a report under review. They are drafts until the release. */

import { phrase } from '../../../base/phrase.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { refuse } from '../../game/guards.ts';
import { heldTurns } from '../../game/review.ts';
import type { Addition } from '../../game/review-state.ts';
import { paragraph, paragraphOf, verbatim } from '../../notify/blocks.ts';
import type { ModAnswer, ModRequest } from './request.ts';
import { splitNumber, wordsOf } from './statements.ts';

export function addToReport(game: Game, request: ModRequest, kind: Addition['kind']): ModAnswer {
  const additions = draftsOf(game);
  const text = wordsOf(request.argument, request);
  additions.push({ kind, text });
  return { blocks: [...standsInReport(game, text), paragraph('mod.how-to-amend', { number: additions.length })] };
}

/** `amend NUMBER: text` */
export function amend(game: Game, request: ModRequest): ModAnswer {
  const { number, rest } = splitNumber(request.argument);
  const addition = additionNumbered(game, number);
  const old = addition.text;
  addition.text = wordsOf(rest, request);
  return { blocks: [...standsInReport(game, addition.text), paragraph('mod.amended'), verbatim(old)] };
}

/** `retract NUMBER` */
export function retract(game: Game, { argument }: ModRequest): ModAnswer {
  const { number } = splitNumber(argument);
  const { text } = additionNumbered(game, number);
  draftsOf(game).splice(number - 1, 1);
  return { blocks: [paragraph('mod.retracted'), verbatim(text), ...listOfAdditions(game)] };
}

/** With the numbers that `amend` and `retract` take. */
export function listOfAdditions({ state }: Game): Block[] {
  return state.review.additions.flatMap(({ kind, text }, index) => [
    paragraphOf(phrase(`mod.draft-${kind}`, { number: index + 1 })),
    verbatim(text),
  ]);
}

function draftsOf(game: Game): Addition[] {
  return game.life.isInReview ? game.state.review.additions : refuse('mod.not-in-review');
}

function additionNumbered(game: Game, number: number): Addition {
  const additions = draftsOf(game);
  return additions[number - 1] ?? refuse('mod.no-such-text', { count: additions.length });
}

function standsInReport(game: Game, text: string): Block[] {
  const n = heldTurns(game).at(-1);
  return [n === undefined ? paragraph('mod.added-to-call') : paragraph('mod.added', { n }), verbatim(text)];
}
