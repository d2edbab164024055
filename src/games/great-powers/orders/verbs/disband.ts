import { isKorean, minus, phrase, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { armyName, troops } from '../../world/names.ts';
import { type Force, UNITS } from '../../world/pieces.ts';
import { namesArmy, takeArmy } from '../armies.ts';
import { byArmy, pickUnits } from '../offering.ts';
import { splitByEach, takeKeyword } from '../parts.ts';
import type { Plan } from '../plan.ts';
import { isArmy, isKeyword, isLocative, isParted, isPlace, isUnit } from '../terms/kinds.ts';
import { takeUnits } from '../units.ts';
import type { Cursor, Term, Verb } from '../vocabulary.ts';
import { writeArmy, writeUnits } from '../writing.ts';

/** R4 */
export const disband: Verb<'disband'> = {
  words: {
    en: wordList('disband, disbands, dismiss, discharge, dissolve, demobilise, demobilize'),
    ru: [
      ...russianVerbs('распустить, распускать, расформировать, расформировывать, уволить, увольнять, демобилизовать'),
      ...wordList('роспуск, расформирование'),
    ],
    ko: wordList('해산, 해체'),
  },
  stage: 'actions',
  split: (terms) => splitByEach('disband', terms, isArmy),
  read(line) {
    if (!line.left.some(isUnit)) return { verb: 'disband', army: takeWholeArmy(line) };
    checkIsOneOrder(line);
    const army = takeArmy(line);
    const units = takeUnits(line, (unit, isSure) => {
      const count = line.vocabulary.now.position.armies[army]?.units[unit] ?? 0;
      return isSure || count <= 1 ? count : refuse('great-powers.which-count', { units: troops({ [unit]: count }) });
    });
    return { verb: 'disband', army, units };
  },
  write(order, out) {
    const army = writeArmy(out, order.army);
    if (!order.units) return [out.verb, army];
    const units = writeUnits(out, order.units);
    return [out.verb, out.pick({ en: `${units} from ${army}`, ru: `${units} из ${army}`, ko: `${army}에서 ${units}` })];
  },
  restate: ({ army, units }) =>
    phrase('great-powers.order-disband', { army: armyName(army), units: units && troops(units) }),
  check(plan, { army, units }, line) {
    plan.checkCommands(army, 'R4');
    if (units) planPart(plan, army, units, line);
    else plan.claim(line, phrase('great-powers.claim-disband', { army: armyName(army) }));
  },
  ...byArmy((army, turn, out) => {
    const whole = { verb: 'disband', army } as const;
    if (!turn.allows(whole)) return [];
    const left = turn.plan.disbanded.get(army)?.left ?? turn.situation.army(army).units;
    const units = pickUnits(out, left, (some) => turn.allows({ ...whole, units: some }));
    const name = writeArmy(out, army);
    const parts = out.pick({ en: [units, `from ${name}`], ru: [units, `из ${name}`], ko: [`${name}에서`, units] });
    const values = { army: armyName(army) };
    return [
      { title: phrase('great-powers.tap-disband-units', values), parts: [out.verb, ...parts] },
      { title: phrase('great-powers.tap-disband', values), parts: [turn.write(whole)] },
    ];
  }),
};

function planPart(plan: Plan, army: string, units: Force, line: number): void {
  const present: Force = plan.now.army(army).units;
  const { lines, left } = plan.disbanded.get(army) ?? { lines: [], left: present };
  if (UNITS.some((unit) => (units[unit] ?? 0) > (left[unit] ?? 0))) {
    const values = { army: armyName(army), units: troops(present), lines, left: troops(left) };
    refuse('great-powers.too-few-units', values, 'R4');
  }
  if (units.guard) plan.claimGuard(line, 'leaves', 'joins');
  plan.disbanded.set(army, { lines: [...lines, line], left: minus(left, units) });
}

/** Losing an army by a slip would be costly, so "disband from rome-1" and "disband units in Latium" are refused. */
function takeWholeArmy(line: Cursor): string {
  const saysArmy = line.left.some(isArmy);
  const isPart = (term: Term): boolean =>
    isKeyword(term, 'piece') || (term.role !== 'none' && !(saysArmy && isPlace(term) && isLocative(term)));
  if (!namesArmy(line) || line.left.some(isPart)) line.lack(phrase('great-powers.some-units'));
  takeKeyword(line, 'all');
  return takeArmy(line);
}

/** In "1 militia, rome-1" and "1 militia from rome-1 and rome-2", the last army may be meant to go whole. */
function checkIsOneOrder({ left }: Cursor): void {
  const another = left.slice(1).find((term) => isArmy(term) && isParted(term) && !term.lead && !isKorean(term));
  if (another && another === left.at(-1)) refuse('great-powers.which-disband', { word: another.typed });
  if (another) refuse('great-powers.stray', { word: another.typed });
}
