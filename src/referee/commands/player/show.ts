/** `show`: a place with its neighbours, or all that a seat, a side or any other holder has. */

import { distinct, sum } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { PRICE } from '../../game/budget.ts';
import { refuse, requireBoard, requireReleased } from '../../game/guards.ts';
import { paragraph } from '../../notify/blocks.ts';
import { holdingsOf, placeWithNeighbours, surveyFor } from '../../notify/forces.ts';
import { quoted } from '../../notify/receipts.ts';
import { Gazetteer, holdersFor } from '../reading/gazetteer.ts';
import type { Command } from '../reading/parse.ts';
import { mayAnswer, type Request } from '../request.ts';

const COURTESIES = /^(?:(?:me|please|мне|пожалуйста)(?:,? |$))+|,? (?:please|пожалуйста)$|\?+$/gi;

export function show(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  const { rules } = game;
  requireBoard(game);
  requireReleased(game);
  const asked = command.argument.replace(COURTESIES, '');
  if (asked === '' && sender.seats.length === 0) refuse('survey.how-to-show');

  const survey = surveyFor(game, sender.seats);
  const own = { places: [], holders: distinct(sender.seats.flatMap((seat) => holdersFor(rules, seat))), unknown: [] };
  const { places, holders, unknown } = asked === '' ? own : new Gazetteer(game, sender, survey).findAll(asked);
  const lists = [
    ...places.flatMap((id) => placeWithNeighbours(rules, survey, id)),
    ...holders.map((holder) => holdingsOf(survey, holder)),
  ];
  const price = PRICE.show + PRICE.placeShown * sum(lists.map((list) => list.places.length));
  if (!mayAnswer(request, command, price)) return;
  game.budget.charge(price);

  const reasons = unknown.map((name) => phrase('survey.no-such-name', name));
  if (reasons.length > 0) answer.say({ type: 'lines', lines: [quoted(command.line, reasons)] });
  for (const stacks of lists) {
    const isEmpty = stacks.places.length === 0;
    answer.say(isEmpty ? paragraph('survey.holds-nothing', { holder: stacks.title }) : { type: 'stacks', stacks });
  }
}
