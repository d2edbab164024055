import { freeRollSecret, freeRollSeed, seededDice } from '../../dice/protocol.ts';
import { phrase } from '../../orders/phrase.ts';
import { announce, hashes, notice, paragraph, signatureOf, verbatim } from '../post/letters.ts';
import { refuse } from '../refusal.ts';
import { commitToRoll, pendingRollCommitment } from '../resolve.ts';
import type { Command } from './parse.ts';
import { type Request, requireLive } from './request.ts';

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const FORMULA = /^(\d{0,3}) ?[dдк](\d{1,4})(?: ?([+-]) ?(\d{1,4}))?(?: (?:for |за |на )?(.*))?$/i;

/** A labelled roll outside the rules, under a secret of its own that was committed to before the request. */
export function freeRoll({ game, sender, answer, isTrial }: Request, { argument, line }: Command): void {
  requireLive(game);
  if (sender.role === 'observer') refuse('referee.no-seat');
  const [, typedCount, typedSides, sign, amount, typedLabel = ''] = FORMULA.exec(argument) ?? [];
  const count = typedCount ? Number(typedCount) : 1;
  const sides = Number(typedSides);
  const label = typedLabel.replace(/^["'«“‘]|["'»”’]$/g, '').trim();
  const isFit = count >= 1 && count <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES && label !== '';
  if (!isFit) refuse('referee.how-to-roll', { dice: MOST_DICE, sides: MOST_SIDES });

  const modifier = (sign === '-' ? -1 : 1) * Number(amount ?? 0) + 0;
  const formula = `${count}d${sides}${modifier === 0 ? '' : sign + String(Math.abs(modifier))}`;
  if (isTrial) {
    answer.say(paragraph('referee.would-roll', { formula, label }));
    return;
  }

  const k = game.state.nextRoll;
  const commitment = pendingRollCommitment(game);
  const secret = freeRollSecret(game.gameSecret, k);
  const seed = freeRollSeed(secret, game.id, k, line.text);
  const stream = { kind: 'free', place: '', by: sender.seats[0] ?? 'moderator', min: 1, sides };
  const faces = seededDice(seed).roll({ ...stream, count });
  const total = faces.reduce((sum, face) => sum + face, modifier);
  game.record({
    type: 'roll',
    fields: { k, request: line.text, label, secret, seed, roll: { ...stream, faces }, modifier, total },
  });
  commitToRoll(game, k + 1);

  const news = [
    paragraph('referee.rolled', { who: signatureOf(sender), k, formula, label, faces, total }),
    verbatim(line.text),
    hashes({
      'referee.roll-commitment': commitment,
      'referee.roll-secret': secret,
      'referee.next-roll-commitment': pendingRollCommitment(game),
      'referee.head': game.state.head.hash,
    }),
  ];
  announce(game, notice(phrase('referee.subject-roll', { k }), ...news), sender);
  answer.say(...news);
}
