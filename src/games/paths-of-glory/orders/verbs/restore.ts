import { enforce, phrase, pickOne, type Refusal, wordList } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/action.ts';
import { kindsInPlay } from '../../rules/cards/troops.ts';
import type { Plan } from '../../rules/plan.ts';
import { pickReduced } from '../../rules/stock.ts';
import { isReduced } from '../../world/pieces.ts';
import { fighterChoice } from '../offering.ts';
import { readLocatedUnits, withClosingStep } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits } from '../writing.ts';

/** E6 */
export const restore: Verb<'restore'> = {
  words: {
    en: wordList('restore, flip, flips, repair, repairs, refit, unflip, bring, build up'),
    ru: wordList('пополнить, пополняю, восстановить, восстанавливаю, перевернуть'),
    ko: wordList('회복, 복구'),
  },
  help: phrase('paths-of-glory.help-replace'),
  read(line) {
    const units = readLocatedUnits(line, 'at', line.vocabulary.anywhere);
    // "…in Metz to full strength" says only what the verb does.
    withClosingStep(line, units);
    return { verb: 'restore', units };
  },
  write: ({ units }, out) => [out.verb, writeUnits(out, units, 'in')],
  restate: ({ units }) => phrase('paths-of-glory.order-restore', { force: restateUnits(units) }),
  check(plan, { units }) {
    for (const unit of pickReduced(plan, units)) {
      enforce(restoringRefusal(plan, unit));
      plan.spend(unit.counter, 1);
      plan.restore(unit);
    }
  },
  offer({ stage, plan }, out) {
    if (stage !== 'replace' || !plan) return [];
    const able = kindsInPlay(plan, plan.active).filter(
      (unit) => isReduced(unit.counter) && !restoringRefusal(plan, unit),
    );
    const choices = able.map((unit) => fighterChoice(out, unit, 'in'));
    return [
      { title: phrase('paths-of-glory.tap-restore'), parts: [out.verb, pickOne(phrase('kit.pick-units'), choices)] },
    ];
  },
};

/** E6, S4, H1. */
function restoringRefusal(plan: Plan, unit: Fighter): Refusal | undefined {
  const unpaid = plan.spendingRefusal(unit.counter, 1);
  return unit.space === 'reserve' ? unpaid : (unpaid ?? plan.supplyRefusal(unit) ?? plan.homeRefusal(unit));
}
