import { counted, diceLine, holderName, type LogLine, type Phrase, phrase } from '../../../kit/index.ts';
import type { Volley } from '../rules/volley.ts';

/** A line of a battle log: who fired, at what number and why, and each die. */
export function volleyLine(volley: Volley, rules: readonly string[], boost?: Phrase): LogLine {
  const { by, unit, count, target, faces, hits } = volley;
  const values = { power: holderName(by), force: counted({ [unit]: count }), target, boost, hits };
  return diceLine(phrase('axis-allies.volley', values), faces, { atMost: target }, ...rules);
}
