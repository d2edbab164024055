import { phrase, placeName, plus, refuse, russianVerbs, sumOf, wordList } from '../../../../kit/index.ts';
import { canReinforce, checkOwnArmy } from '../../rules/holdings.ts';
import { armyName, troops } from '../../world/names.ts';
import type { Force, Troop } from '../../world/pieces.ts';
import { namesArmy, takeArmy } from '../armies.ts';
import { byArmy, pickUnits } from '../offering.ts';
import { splitByEach, takeKeyword } from '../parts.ts';
import type { Plan } from '../plan.ts';
import { isArmy, isGuard, isKeyword, isUnit } from '../terms/kinds.ts';
import { takeUnits } from '../units.ts';
import type { Cursor, Term, Verb } from '../vocabulary.ts';
import { writeArmy, writeUnits } from '../writing.ts';

/** R1, R2, U4 */
export const assign: Verb<'assign'> = {
  words: {
    en: wordList('assign, assigns, attach, reinforce, reinforces'),
    ru: [
      ...russianVerbs(
        'назначить, назначать, присоединить, присоединять, пополнить, пополнять, усилить, усиливать',
        'зачислить, зачислять',
      ),
      ...wordList('пополнение, подкрепление'),
    ],
    ko: wordList('배치, 배속, 보충'),
  },
  casualWords: [
    ...wordList(
      'add, adds, send, put, place, give, join, joins, deploy, move, transfer, return, gets, receives, go, goes, reinforcements',
      'назначение, 합류, 편입, 추가, 증원',
    ),
    ...russianVerbs(
      'добавить, добавлять, направить, направлять, отправить, отправлять, включить, включать, ввести, вводить, влить (вольют)',
      'вливать, передать, передавать, определить, определять, поставить, ставить, перевести, переводить, вернуть, возвращать',
      'придать (придадут), приписать (припишут), разместить, размещать, доукомплектовать, укомплектовать, получать, идти',
      'присоединяться, вливаться, вступать, пополняться',
    ),
  ],
  stage: 'actions',
  fits: (terms) => terms.some(isUnit) && terms.some(isArmy) && terms.some(showsJoining),
  split: (terms) => splitByEach('assign', terms, isArmy),
  read(line) {
    const { now, family, above } = line.vocabulary;
    takeGuardsPost(line);
    if (line.left.some((term) => term.role === 'from' && term.lead !== 'с')) refuse('great-powers.assign-from', {});
    const power = now.world.powerOf(family);
    const assigned = sumOf<Troop>(above.map((order) => (order.verb === 'assign' ? order.units : {})));
    const waiting = waitingFor({ now, family, power, assigned });
    const units = takeUnits(line, (unit) => waiting[unit] ?? 0) ?? takeEveryone(line, waiting);
    // The ruler's militia may be meant for any army.
    if (units.militia && !namesArmy(line)) line.lack(phrase('great-powers.an-army'));
    return { verb: 'assign', units, army: takeArmy(line) };
  },
  write(order, out) {
    const [units, army] = [writeUnits(out, order.units), writeArmy(out, order.army)];
    return [out.verb, out.pick({ en: `${units} to ${army}`, ru: `${units} в ${army}`, ko: `${army}에 ${units}` })];
  },
  restate: ({ army, units }) => phrase('great-powers.order-assign', { army: armyName(army), units: troops(units) }),
  check(plan, { army, units }, line) {
    const { now, power } = plan;
    checkOwnArmy(now, power, army, 'R1');
    if (units.militia) plan.checkRules('R1');
    if (units.mercenary) plan.checkCommands(army, 'R1');
    if (units.guard) {
      plan.checkCommands(army, 'U4');
      plan.checkHasGuard();
      if (units.guard > 1) refuse('great-powers.has-guard', {}, 'U4');
    }
    if (!canReinforce(now, army)) {
      refuse('great-powers.out-of-reach', { army: armyName(army), place: placeName(now.army(army).at) }, 'R2');
    }
    if (units.guard) plan.claimGuard(line, 'joins');
    plan.assigned = plus(plan.assigned, units);
  },
  ...byArmy((army, { plan, allows }, out) => {
    const guard = plan.now.guardPost(plan.family) === army ? 0 : 1;
    const units = pickUnits(out, { ...waitingFor(plan), guard }, (some) =>
      allows({ verb: 'assign', army, units: some }),
    );
    const name = writeArmy(out, army);
    const parts = out.pick({ en: [units, `to ${name}`], ru: [units, `в ${name}`], ko: [`${name}에`, units] });
    return [{ title: phrase('great-powers.tap-assign', { army: armyName(army) }), parts: [out.verb, ...parts] }];
  }),
};

/** What is left to assign. */
function waitingFor({ now, family, power, assigned }: Pick<Plan, 'now' | 'family' | 'power' | 'assigned'>): Force {
  return {
    militia: now.power(power).levies - (assigned.militia ?? 0),
    mercenary: now.family(family).hired - (assigned.mercenary ?? 0),
  };
}

/** «в Рим-1» or «+2»; but «Рим-1: 3 ополчения» only tells what is there. */
function showsJoining(term: Term): boolean {
  return (isArmy(term) && term.role === 'to' && term.lead !== 'in') || `${term.gap}${term.id}`.includes('+');
}

/** U4: the guard alone may come from another army. */
function takeGuardsPost(line: Cursor): void {
  const post = line.vocabulary.now.guardPost(line.vocabulary.family);
  if (line.left.filter(isUnit).every(isGuard)) line.take((term) => term.role === 'from' && term.id === post);
}

/** «Всех в Рим-1», where only mercenaries are waiting. */
function takeEveryone(line: Cursor, { militia, mercenary }: Force): Force {
  const { now, family } = line.vocabulary;
  const hasOthers = (militia && now.isRuler(family)) || (now.family(family).guard && !now.guardPost(family));
  const isAll = line.takeAll((term) => isKeyword(term, 'all', 'rest')).length > 0;
  if (!mercenary || hasOthers || !isAll) line.lack(phrase('great-powers.some-units'));
  line.vocabulary.usesPosition = true;
  takeKeyword(line, 'piece');
  return { mercenary };
}
