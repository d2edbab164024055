import { sum } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { type Formula, findFormula, writeFormula } from '../../../dice/formula.ts';
import { freeRollSecret, freeRollSeed, seededDice } from '../../../dice/protocol.ts';
import { commitToRoll, pendingRollCommitment } from '../../game/commitments.ts';
import { refuse, requireLive } from '../../game/guards.ts';
import { hashes, paragraph, signatureOf, verbatim } from '../../notify/blocks.ts';
import type { Command } from '../reading/parse.ts';
import { unquoted } from '../reading/words.ts';
import { type Request, tellEveryone } from '../request.ts';

const MOST_DICE = 100;
const MOST_SIDES = 1000;

/** A labelled roll outside the rules, under a secret of its own that was committed to before the request. */
export function freeRoll(request: Request, { argument, line }: Command): void {
  const { game, sender, answer, isTrial } = request;
  requireLive(game);
  if (sender.role === 'observer') refuse('referee.no-seat');
  const { dice, label } = readRoll(argument);
  const { count, sides, modifier } = dice;
  const formula = writeFormula(dice);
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
  const total = sum(faces) + modifier;
  game.record({
    type: 'roll',
    fields: { k, request: line.text, label, secret, seed, roll: { ...stream, faces }, modifier, total },
  });
  commitToRoll(game, k + 1);

  const news = [
    paragraph('referee.rolled', { who: signatureOf(sender), k, formula, label, faces, total }),
    verbatim(line.text),
    hashes(
      ['referee.roll-commitment', commitment],
      ['referee.roll-secret', secret],
      ['referee.next-roll-commitment', pendingRollCommitment(game)],
      ['referee.head', game.state.head.hash],
    ),
  ];
  tellEveryone(request, phrase('referee.subject-roll', { k }), ...news);
}

function readRoll(argument: string): { dice: Formula; label: string } {
  const found = findFormula(argument);
  const label = unquoted(found?.after.replace(/^(for|за|на) /i, '') ?? '');
  if (found?.before !== '' || !isThrowable(found.formula) || label === '')
    refuse('referee.how-to-roll', { dice: MOST_DICE, sides: MOST_SIDES });
  return { dice: found.formula, label };
}

function isThrowable({ count, sides }: Formula): boolean {
  return count >= 1 && count <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES;
}
