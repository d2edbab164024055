import {
  enforce,
  isNumber,
  lineOf,
  optionalPlace,
  phrase,
  pickNumber,
  pickOne,
  placeName,
  refuse,
  sizeOf,
  type Written,
} from '../../../../kit/index.ts';
import {
  type Out,
  offerAnswer,
  partsAround,
  placeChoice,
  RETREAT_NOW,
  readOptionalPlace,
  readPlaceAfter,
  tactic,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import { checkWayBack, retreatChoicesIn } from '../../rules/combat/retreating.ts';
import type { Retreat } from '../../rules/order.ts';
import { barToRetreat, waysBack } from '../../rules/plan/tactics.ts';
import { isLand } from '../../world/pieces.ts';
import { TRIGGERS } from '../../world/written-combat.ts';
import {
  acceptClause,
  MOST_ROUNDS,
  readRounds,
  startsRounds,
  writeClause,
  writeLimit,
  writeRounds,
} from '../clauses.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

/** C8, C9, Q10: with a condition, it goes with an attack. Q8: without one, it is an answer. */
export const retreat: Verb<'retreat'> = {
  words: RETREAT_NOW.words,
  help: phrase('aa1940.help-retreat'),
  read(line) {
    const start = line.at;
    const answer = line.vocabulary.asked === 'retreat' ? RETREAT_NOW.read(line) : undefined;
    if (answer && line.done) return answer;
    line.at = start;
    return { verb: 'retreat', place: readPlaceAfter(line, 'from'), to: readOptionalPlace(line), ...readTrigger(line) };
  },
  write: (order, out) => [RETREAT_NOW.write(order, out), 'when' in order && writeTrigger(out, order.when, order.count)],
  restate(order) {
    if (!('when' in order)) return RETREAT_NOW.restate(order);
    const when = phrase(`aa1940.when-${order.when}`, { count: order.count });
    return phrase('aa1940.order-retreat', { place: placeName(order.place), to: optionalPlace(order.to), when });
  },
  check(plan, order) {
    if (!('when' in order)) refuse('aa1940.retreat-form', {});
    plan.checkBattle(order);
    if (order.to) enforce(barToRetreat(plan, order.place, order.to));
    checkWayBack(order.to, waysBack(plan, order.place));
    plan.tactics.push(order);
  },
  offer({ asked }, out) {
    if (asked?.kind !== 'retreat') return [];
    const { ways } = retreatChoicesIn(asked.combat.battle);
    return (ways.length > 0 ? ways : [undefined]).map((to) => offerAnswer(RETREAT_NOW, { verb: 'retreat', to }, out));
  },
  offerAt(place, { plan }, out) {
    if (!plan?.board.isCombatStep || !plan.hasBattleIn(place)) return [];
    const attackers = plan.attackingForce(place);
    const defenders = sizeOf(plan.board.enemyForceIn(place));
    const most = {
      rounds: MOST_ROUNDS,
      units: attackers.length,
      'land-units': attackers.filter(({ unit }) => isLand(unit)).length,
      'fewer-defenders': defenders,
      'more-defenders': defenders,
    };
    const triggers = TRIGGERS.map((when) => ({
      text: '',
      label: phrase(`aa1940.choice-${when}`),
      next: partsAround(pickNumber(phrase('kit.pick-number'), 1, most[when]), (count) =>
        writeTrigger(out, when, count),
      ),
    }));
    const ways = waysBack(plan, place).map((to) => placeChoice(to, writePlaceAfter(out, 'to', to)));
    const way = ways.length > 1 ? [pickOne(phrase('kit.pick-place'), ways)] : [];
    const parts = [
      lineOf([out.verb, writePlaceAfter(out, 'from', place)]),
      ...way,
      pickOne(phrase('axis-allies.pick-when'), triggers),
    ];
    return [tactic(phrase('aa1940.tap-retreat'), parts)];
  },
};

type Trigger = Pick<Retreat, 'when' | 'count'>;

/** Korean puts `after` and `below` behind the count, and the other languages before it. */
function readTrigger(line: Cursor): Trigger {
  if (startsRounds(line)) return { when: 'rounds', count: readRounds(line, 1) };
  const ofDefenders = readDefenders(line);
  if (ofDefenders) return ofDefenders;
  const saidBelow = acceptClause(line, 'below');
  if (!saidBelow && !isNumber(line.next)) refuse('aa1940.retreat-form', {});
  const count = line.expectCount();
  const when = acceptClause(line, 'land units') ? 'land-units' : 'units';
  acceptClause(line, 'units');
  if (!saidBelow && !acceptClause(line, 'below')) refuse('aa1940.retreat-form', {});
  return { when, count };
}

/** Q10: "when 2 or fewer defenders", «защитников не более 2», "수비 2 이하". The three parts may come in any order. */
function readDefenders(line: Cursor): Trigger | undefined {
  const start = line.at;
  const parts: { isSaid?: boolean; when?: Trigger['when']; count?: number } = {};
  acceptClause(line, 'when');
  for (let part = 0; part < 3; part += 1) {
    if (acceptClause(line, 'defenders')) parts.isSaid = true;
    else if (acceptClause(line, 'or fewer') || acceptClause(line, 'at most')) parts.when = 'fewer-defenders';
    else if (acceptClause(line, 'or more')) parts.when = 'more-defenders';
    else parts.count = line.acceptCount(0);
  }
  const { isSaid, when, count } = parts;
  if (isSaid && when && count !== undefined) {
    acceptClause(line, 'left');
    return { when, count };
  }
  line.at = start;
  return undefined;
}

function writeTrigger(out: Out, when: Trigger['when'], count: number): Written {
  if (when === 'rounds') return writeRounds(out, count);
  if (when === 'units' || when === 'land-units')
    return writeLimit(out, 'below', count, when === 'units' ? when : 'land units');
  const [defenders, bound] = [
    writeClause(out, 'defenders'),
    writeClause(out, when === 'fewer-defenders' ? 'or fewer' : 'or more'),
  ];
  return out.pick<Written>({
    en: ['when', count, bound, defenders],
    ru: [defenders, bound, count],
    ko: [defenders, count, bound],
  });
}
