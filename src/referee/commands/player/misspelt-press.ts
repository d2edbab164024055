import { phrase } from '../../../base/phrase.ts';
import { PRICE } from '../../game/budget.ts';
import { pay } from '../reading/metered-rules.ts';
import type { Section } from '../reading/parse.ts';
import { isTitle } from '../reading/titles.ts';
import { isSlipFor, spellingsOf } from '../reading/words.ts';
import type { Request } from '../request.ts';
import { mayNameRecipient } from './press.ts';

const LONGEST_RECIPIENT = 3;

/** Passing over "pres Germany" would have the letter under it read as orders. */
export function refuseMisspeltPress({ game, answer }: Request, sections: readonly Section[]): void {
  const talk = new Set(answer.passedOver.map(({ number }) => number));
  const doubted = new Set(answer.doubts.map(({ line }) => line.number));
  for (const line of sections.flatMap(({ lines }) => lines)) {
    if (line.doubt || !(talk.has(line.number) || doubted.has(line.number))) continue;
    const [first = '', ...rest] = line.text.toLowerCase().split(/[\s:]+/);
    const suggestion = spellingsOf('press').find((spelling) => isSlipFor(first, spelling));
    const argument = rest.join(' ');
    if (!suggestion || rest.length > LONGEST_RECIPIENT || isTitle({ word: 'press', argument, line })) continue;
    pay(game.budget, PRICE.command, line.text);
    const slip = { line, reason: phrase('orders.unknown-verb', { word: first, suggestion }) };
    // "Pres Smith" names nobody to write to.
    if (mayNameRecipient(game, argument)) answer.faults.push(slip);
    else if (talk.has(line.number)) answer.doubts.push(slip);
  }
}
