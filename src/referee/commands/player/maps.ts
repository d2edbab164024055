import type { MapsBlock } from '../../../report/letter.ts';
import { actionIn } from '../../../report/pictures.ts';
import { PRICE } from '../../game/budget.ts';
import { refuse, requireBoard, requireReleased } from '../../game/guards.ts';
import { lexiconOf } from '../../game/names.ts';
import { lastTurn } from '../../game/turns.ts';
import { reportOf } from '../../notify/reports.ts';
import type { Command } from '../reading/parse.ts';
import { unquoted } from '../reading/words.ts';
import { mayAnswer, type Request } from '../request.ts';

/** More than a mail has room for. */
const MOST_QUESTIONS = 12;

/** `map [VIEW | PLACE | all]`. All such lines of a mail make one block. */
export function map(request: Request, command: Command): void {
  const { game, answer } = request;
  requireBoard(game);
  requireReleased(game);
  if (!game.home.config.maps || game.rules.board.spaces.length === 0) refuse('map.none');
  if (!mayAnswer(request, command, game.budget.owed('maps', PRICE.maps))) return;
  game.budget.chargeOnce('maps', PRICE.maps);

  const name = unquoted(command.argument);
  const question = { name, place: lexiconOf(game.rules, 'place').find(name) };
  const earlier = answer.blocks.find((block) => block.type === 'maps');
  if (!earlier) answer.say({ ...boardAsItStands(request), questions: [question] });
  else if (earlier.questions.length === MOST_QUESTIONS) answer.unanswered.push(command.line);
  else answer.blocks[answer.blocks.indexOf(earlier)] = { ...earlier, questions: [...earlier.questions, question] };
}

function boardAsItStands({ game, sender }: Request): Omit<MapsBlock, 'questions'> {
  const n = lastTurn(game);
  const { map: state, seats, chapters } = reportOf(game, sender, 'status', n === undefined ? [] : [n]);
  return { type: 'maps', n: n ?? 0, state, seats, ...actionIn(chapters) };
}
