import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Due } from '../../../kit/contract.ts';
import type { Verb } from '../language/vocabulary.ts';
import { agendaItem, familyName, powerName } from '../mentions.ts';
import { familyOf, type Position, powerOf } from '../position.ts';
import { isInGame } from '../realm.ts';
import { allegianceOf, familiesOf, type World } from '../world.ts';

/** How each order is written, by example. */
export const FORMS: Readonly<Record<Verb, Phrase>> = {
  propose: phrase('great-powers.form-propose'),
  create: phrase('great-powers.form-create'),
  pay: phrase('great-powers.form-pay'),
  annex: phrase('great-powers.form-annex'),
  sphere: phrase('great-powers.form-sphere'),
  vote: phrase('great-powers.form-vote'),
  abstain: phrase('great-powers.form-abstain'),
  veto: phrase('great-powers.form-veto'),
  bid: phrase('great-powers.form-bid'),
  disband: phrase('great-powers.form-disband'),
  recall: phrase('great-powers.form-recall'),
  assign: phrase('great-powers.form-assign'),
  build: phrase('great-powers.form-build'),
  hold: phrase('great-powers.form-hold'),
  fleet: phrase('great-powers.form-fleet'),
  move: phrase('great-powers.form-move'),
  pass: phrase('great-powers.form-pass'),
};

export function orderHelp(): Phrase[] {
  const {
    propose,
    create,
    pay,
    annex,
    sphere,
    vote,
    abstain,
    veto,
    bid,
    disband,
    recall,
    assign,
    build,
    hold,
    fleet,
    move,
    pass,
  } = FORMS;
  const inStage = (code: string, forms: readonly Phrase[]): Phrase[] => forms.map((form) => phrase(code, { form }));
  return [
    ...inStage('great-powers.help-decisions', [propose, create, pay, annex, sphere]),
    ...inStage('great-powers.help-council', [vote, abstain, veto, bid]),
    ...inStage('great-powers.help-actions', [disband, recall, assign, build, hold, fleet, move]),
    phrase('great-powers.help-any', { form: pass }),
  ];
}

export function primer(world: World, family: string): Phrase[] {
  const { lastTurn, provincesToWin, score, motionsPerFamily, costs, mercenaries, move } = world.tables;
  const power = allegianceOf(world, family);
  const rivals = familiesOf(world, power).filter((other) => other !== family);
  return [
    phrase('great-powers.primer-aim', {
      family: familyName(family),
      power: powerName(power),
      rivals: rivals.map(familyName),
      lastTurn,
      provincesToWin,
      ...score,
    }),
    phrase('great-powers.primer-decisions', { motions: motionsPerFamily, guard: costs.guard }),
    phrase('great-powers.primer-council', { mercenaries: mercenaries.perTurn }),
    phrase('great-powers.primer-actions', { spaces: move.spaces }),
    phrase('great-powers.primer-credits'),
  ];
}

const FALLBACKS = {
  decisions: phrase('great-powers.fallback-decisions'),
  council: phrase('great-powers.fallback-council'),
  actions: phrase('great-powers.fallback-actions'),
};

/** Every family still in is due in every stage. */
export function dueIn(world: World, position: Position): Due[] {
  if (position.stage === 'over') return [];
  const fallback = FALLBACKS[position.stage];
  return world.families
    .filter((family) => isInGame(world, position, family))
    .map((seat) => ({ seat, task: taskOf(world, position, seat), fallback, question: false }));
}

function taskOf(world: World, position: Position, family: string): Phrase {
  const { motions, ruler, levies } = powerOf(position, allegianceOf(world, family));
  const { treasury, hired } = familyOf(position, family);
  const rules = ruler === family;
  if (position.stage === 'decisions') return phrase('great-powers.task-decisions', { treasury, rules });
  if (position.stage === 'actions')
    return phrase('great-powers.task-actions', { treasury, hired, levies: rules ? levies : 0 });
  return phrase('great-powers.task-council', {
    treasury,
    agenda: motions.map((motion, index) => agendaItem(motion, index + 1)),
  });
}
