import { holderName, type Phrase, phrase, seatName } from '../../../kit/index.ts';
import { VERBS } from '../orders/verbs/index.ts';
import { formOf } from '../orders/vocabulary.ts';
import type { World } from '../world/world.ts';

/** Each order's form, under its stage. */
export function orderHelp(): Phrase[] {
  return (['decisions', 'council', 'actions', 'any'] as const).flatMap((stage) => {
    const verbs = VERBS.names.filter((verb) => VERBS.get(verb).stage === stage);
    return verbs.map((verb) => phrase(`great-powers.help-${stage}`, { form: formOf(verb) }));
  });
}

export function primer(world: World, family: string): Phrase[] {
  const { lastTurn, provincesToWin, score, motionsPerFamily, costs, mercenaries, move } = world.tables;
  const power = world.powerOf(family);
  const rivals = world.familiesOf(power).filter((other) => other !== family);
  const house = { family: seatName(family), power: holderName(power), rivals: rivals.map(seatName) };
  return [
    phrase('great-powers.primer-aim', { ...house, lastTurn, provincesToWin, ...score }),
    phrase('great-powers.primer-decisions', { motions: motionsPerFamily, guard: costs.guard }),
    phrase('great-powers.primer-council', { mercenaries: mercenaries.perTurn }),
    phrase('great-powers.primer-actions', { spaces: move.spaces }),
    phrase('great-powers.primer-credits'),
  ];
}
