import { type Phrase, phrase, type Values } from '../base/phrase.ts';

/** A request that the referee turns down, in words for whoever made it. */
export class Refusal extends Error {
  constructor(readonly reasons: readonly Phrase[]) {
    super(reasons.map((reason) => reason.code).join(', '));
  }
}

export function refuse(code: string, values?: Values): never {
  throw new Refusal([phrase(code, values)]);
}
