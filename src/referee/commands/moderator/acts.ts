import { phrase } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { RequestRefused, refuse, requireModerator } from '../../game/guards.ts';
import type { Home } from '../../game/home.ts';
import { paragraphOf } from '../../notify/blocks.ts';
import { consequenceBlocks } from '../../play/preview/consequences.ts';
import { tryOut } from '../../play/preview/trial.ts';
import { advance } from '../../play/turn/advance.ts';
import { changeGame } from '../../play/upkeep/change-game.ts';
import { watchClock } from '../../play/upkeep/jumps.ts';
import { recountVotes } from '../../play/votes/recount.ts';
import { isProse, MOD_VERBS, type ModVerb, modVerbOf, splitModLine } from '../reading/moderator-words.ts';
import type { Command } from '../reading/parse.ts';
import type { Request } from '../request.ts';
import { edit, rollback } from './mending.ts';
import { endGame, extend, force, hold, orderFor, pauseGame, release, resumeGame, set } from './pace.ts';
import { changeAddress, handOver, observer, replace } from './people.ts';
import { sendDeskLink, show, who } from './questions.ts';
import type { Act, ModAnswer, ModRequest } from './request.ts';
import { addToReport, announcement, rule } from './statements.ts';

const ACTS: Readonly<Record<ModVerb, Act>> = {
  who,
  show,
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
  announce: announcement,
  replace,
  address: changeAddress,
  observer,
  handover: handOver,
  end: endGame,
};

/** The one path of every moderator's command. Throws `RequestRefused`. */
function moderate(game: Game, request: ModRequest): ModAnswer & { readonly hasEffect: boolean } {
  const verb = modVerbOf(request.verb) ?? refuse('mod.unknown-verb', { word: request.verb, verbs: MOD_VERBS });
  const hasEffect = verb !== 'who' && verb !== 'show';
  const needsReason = hasEffect && verb !== 'desk' && !isProse(verb);
  if (needsReason && request.reason.trim() === '') refuse('mod.needs-reason');
  return { ...ACTS[verb](game, request), hasEffect };
}

/** A `mod` line in a message. */
export function moderatorCommand({ game, sender, message, answer, isTrial }: Request, command: Command): void {
  requireModerator(game);
  if (!game.isModerator(sender.address)) refuse('mod.not-moderator');
  if (!message.proof.moderatorPassword) refuse('mod.needs-password');
  const { language } = sender;
  const done = moderate(game, { ...splitModLine(command.argument), text: command.text, isTrial, language });
  if (done.question) answer.misgivings.push(done.question, phrase('time.confirm-with-password'));
  answer.say(...done.blocks);
  answer.enclosures.push(...(done.enclosures ?? []));
  answer.hasEffect ||= done.hasEffect;
}

/** A command given at the host's own machine, in a transaction of its own. */
export function moderateDirectly(home: Home, id: string, request: ModRequest): ModAnswer {
  watchClock(home);
  return changeGame(home, id, (game) => (request.isTrial ? preview(game, request) : carryOut(game, request)));
}

function preview(game: Game, request: ModRequest): ModAnswer {
  const { result, consequences } = tryOut(game, 'moderator', (copy) => moderateAndRecount(copy, request));
  const question = result.question ? [paragraphOf(result.question)] : [];
  return {
    ...result,
    blocks: [...question, ...result.blocks, ...(result.hasEffect ? consequenceBlocks(consequences) : [])],
  };
}

function carryOut(game: Game, request: ModRequest): ModAnswer {
  const answer = moderateAndRecount(game, request);
  if (answer.question && !request.isSure) throw new RequestRefused([answer.question, phrase('time.say-yes')]);
  advance(game);
  return answer;
}

/** An act that unseats a vote's last holdout carries that vote. */
function moderateAndRecount(game: Game, request: ModRequest): ReturnType<typeof moderate> {
  const answer = moderate(game, request);
  recountVotes(game);
  return answer;
}
