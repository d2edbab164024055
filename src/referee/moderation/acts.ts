import { advance } from '../advance.ts';
import { changeGame, type Game } from '../game.ts';
import type { Office } from '../office.ts';
import { refuse } from '../refusal.ts';
import { edit } from './edit.ts';
import { show, who } from './looking.ts';
import { endGame, extend, force, hold, orderFor, pauseGame, release, resumeGame, set } from './pace.ts';
import { changeAddress, handOver, observer, replace } from './people.ts';
import {
  type Act,
  MOD_VERBS,
  type ModAnswer,
  type ModRequest,
  type ModVerb,
  modVerbOf,
  PROSE_VERBS,
} from './request.ts';
import { rollback } from './rollback.ts';
import { addChronicle, addEvent, announcement, rule } from './words.ts';

const ACTS: Readonly<Record<ModVerb, Act>> = {
  who,
  show,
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
  chronicle: addChronicle,
  event: addEvent,
  announce: announcement,
  replace,
  address: changeAddress,
  observer,
  handover: handOver,
  end: endGame,
};

export const MODERATOR_HELP: readonly string[] = MOD_VERBS.map((verb) => `help.mod-${verb}`);

/** The one path of every moderator's command. Throws a Refusal. */
export function moderate(game: Game, request: ModRequest): ModAnswer & { readonly hasEffect: boolean } {
  const verb = modVerbOf(request.verb) ?? refuse('mod.unknown-verb', { word: request.verb, verbs: MOD_VERBS });
  const hasEffect = verb !== 'who' && verb !== 'show';
  const needsReason = hasEffect && !PROSE_VERBS.includes(verb);
  if (needsReason && request.reason.trim() === '') refuse('mod.needs-reason', { verb });
  return { ...ACTS[verb](game, request), hasEffect };
}

class Previewed extends Error {
  constructor(readonly answer: ModAnswer) {
    super();
  }
}

/** A command given at the host's own machine, in a transaction of its own. */
export function moderateDirectly(office: Office, id: string, request: ModRequest): ModAnswer {
  try {
    return changeGame(office, id, (game) => {
      const answer = moderate(game, request);
      if (request.isTrial) throw new Previewed(answer);
      advance(game);
      return answer;
    });
  } catch (error) {
    if (error instanceof Previewed) return error.answer;
    throw error;
  }
}
