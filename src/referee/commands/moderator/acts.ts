import { phrase } from '../../../base/phrase.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { RequestRefused, refuse, requireModerator } from '../../game/guards.ts';
import type { Home } from '../../game/home.ts';
import { paragraph, paragraphOf } from '../../notify/blocks.ts';
import { consequenceBlocks, consequencesOf } from '../../play/preview/consequences.ts';
import { type Sketch, sketchOf } from '../../play/preview/sketch.ts';
import { tryOut } from '../../play/preview/trial.ts';
import { advance } from '../../play/turn/advance.ts';
import { changeGame } from '../../play/upkeep/change-game.ts';
import { watchClock } from '../../play/upkeep/jumps.ts';
import { recountVotes } from '../../play/votes/recount.ts';
import {
  isQuestion,
  MOD_VERBS,
  type ModVerb,
  modVerbOf,
  needsReason,
  splitModLine,
} from '../reading/moderator-words.ts';
import type { Command } from '../reading/parse.ts';
import type { Request } from '../request.ts';
import { addToReport, amend, retract } from './additions.ts';
import { doubtAboutAct } from './late-mail.ts';
import { edit, rollback } from './mending.ts';
import { endGame, extend, force, hold, orderFor, pauseGame, release, resumeGame } from './pace.ts';
import { changeAddress, handOver, observer, replace } from './people.ts';
import { listTurns, sendDeskLink, show, showDispute, who } from './questions.ts';
import type { Act, ModAnswer, ModRequest } from './request.ts';
import { set } from './settings.ts';
import { announcement, rule } from './statements.ts';
import { dropMail } from './stuck-mail.ts';

const ACTS: Readonly<Record<ModVerb, Act>> = {
  who,
  show,
  turns: listTurns,
  dispute: showDispute,
  desk: sendDeskLink,
  order: orderFor,
  force,
  hold,
  release,
  pause: pauseGame,
  resume: resumeGame,
  extend,
  set,
  edit,
  rollback,
  rule,
  chronicle: (game, request) => addToReport(game, request, 'chronicle'),
  event: (game, request) => addToReport(game, request, 'event'),
  amend,
  retract,
  announce: announcement,
  replace,
  address: changeAddress,
  observer,
  handover: handOver,
  drop: dropMail,
  end: endGame,
};

/** The one path of every moderator's command. Throws `RequestRefused`. */
function moderate(game: Game, request: ModRequest): ModAnswer & { readonly hasEffect: boolean } {
  const verb = modVerbOf(request.verb) ?? refuse('mod.unknown-verb', { word: request.verb, verbs: MOD_VERBS });
  if (needsReason(verb) && request.reason.trim() === '') refuse('mod.needs-reason');
  const answer = ACTS[verb](game, request);
  if (isQuestion(verb)) return { ...answer, hasEffect: false };
  return { ...answer, blocks: request.isTrial ? asForetold(answer) : answer.blocks, hasEffect: true };
}

/** An act tells of itself as done. Where it raises a question, that says all the same things. */
function asForetold({ blocks, question }: ModAnswer): Block[] {
  return question ? [] : [paragraph('preview.not-yet'), ...blocks];
}

/** A `mod` line in a message. */
export function moderatorCommand(request: Request, command: Command): void {
  const { game, sender, message, answer, isTrial } = request;
  requireModerator(game);
  if (!game.isModerator(sender.address)) refuse('mod.not-moderator');
  if (!message.proof.moderatorPassword) refuse('mod.needs-password');
  const { language } = sender;
  const said = splitModLine(command.argument);
  const doubt = doubtAboutAct(request, said);
  const done = moderate(game, { ...said, text: command.text, isTrial, language });
  const question = done.question ?? doubt;
  if (question) answer.queries.push(question);
  answer.say(...done.blocks);
  answer.enclosures.push(...(done.enclosures ?? []));
  answer.hasEffect ||= done.hasEffect;
}

/** A command given at the host's own machine, in a transaction of its own. */
export function moderateDirectly(home: Home, id: string, request: ModRequest): ModAnswer {
  watchClock(home);
  return changeGame(home, id, (game) => (request.isTrial ? preview(game, request) : carryOut(game, request)));
}

export function preview(game: Game, request: ModRequest): ModAnswer {
  const { result } = tryOut(game, 'moderator', (copy) => withConsequences(copy, request));
  return result.question ? { ...result, blocks: [paragraphOf(result.question), ...result.blocks] } : result;
}

export function carryOut(game: Game, request: ModRequest): ModAnswer {
  const answer = withConsequences(game, request);
  if (answer.question && !request.isSure) throw new RequestRefused([answer.question, phrase('time.say-yes')]);
  advance(game);
  return answer;
}

function withConsequences(game: Game, request: ModRequest): ModAnswer {
  const before = sketchOf(game);
  const answer = moderate(game, request);
  return answer.hasEffect ? { ...answer, blocks: [...answer.blocks, ...whatFollows(game, before)] } : answer;
}

/** All that the acts since `before` bring about. One that unseats a vote's last holdout carries that vote. */
export function whatFollows(game: Game, before: Sketch): Block[] {
  recountVotes(game);
  return consequenceBlocks(consequencesOf(game, before, 'moderator'));
}
