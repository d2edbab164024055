import { type Code, type Phrase, phrase, type WithValues } from '../../base/phrase.ts';

/** A request that the referee turns down, in words for whoever made it. */
export class RequestRefused extends Error {
  constructor(readonly reasons: readonly Phrase[]) {
    super(reasons.map((reason) => reason.code).join(', '));
  }
}

export function refuse<C extends Code>(code: C, ...values: WithValues<C>): never {
  throw new RequestRefused([phrase(code, ...values)]);
}
