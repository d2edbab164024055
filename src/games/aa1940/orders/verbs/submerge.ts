import { lineOf, optionalPlace, phrase, pickNumber, placeName, refuse } from '../../../../kit/index.ts';
import {
  offerAnswer,
  offerSubmerging,
  partsAround,
  readOptionalPlace,
  readSubmerging,
  refuseAt,
  SUBMERGE_NOW,
  SUBMERGING_WORDS,
  tactic,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import { retreatChoicesIn } from '../../rules/combat/retreating.ts';
import { ofType } from '../../rules/piece.ts';
import { MOST_ROUNDS, readRounds, startsRounds, writeRounds } from '../clauses.ts';
import type { Verb } from '../vocabulary.ts';

/** C6: a standing order for defence, or with a number of rounds the attacker's tactic. Q8, Q13: alone, it is an answer. */
export const submerge: Verb<'submerge'> = {
  words: { en: ['submerge', 'submerges'], ru: ['погружение', 'погружаться', 'погружаются'], ko: ['잠수'] },
  help: phrase('aa1940.help-submerge'),
  read(line) {
    const place = readOptionalPlace(line);
    const { asked } = line.vocabulary;
    if (line.done && (asked === 'retreat' || asked === 'submerge')) return { verb: 'submerge', place };
    if (place && startsRounds(line)) return { verb: 'submerge', place, rounds: readRounds(line, 0) };
    if (place && line.done) refuse('aa1940.submerge-form', {});
    return { verb: 'submerge', choice: readSubmerging(line), place: place ?? readOptionalPlace(line) };
  },
  write: (order, out) => [
    SUBMERGE_NOW.write(order, out),
    'rounds' in order && writeRounds(out, order.rounds),
    'choice' in order && out.keyword(SUBMERGING_WORDS, order.choice),
  ],
  restate(order) {
    if ('rounds' in order) return phrase('aa1940.order-dive', { place: placeName(order.place), rounds: order.rounds });
    if ('choice' in order)
      return phrase(`aa1940.order-submerge-${order.choice}`, { place: optionalPlace(order.place) });
    return SUBMERGE_NOW.restate();
  },
  isStanding: (order) => 'choice' in order,
  topics: () => ['submerge'],
  stand({ world, position }, { order: { place } }) {
    if (place) world.checkZone(place);
    return position;
  },
  check(plan, order) {
    if (!('rounds' in order)) return;
    plan.world.checkZone(order.place, 'C1');
    const submarines = ofType(plan.checkBattle(order), 'submarine');
    if (submarines.length === 0) refuseAt('aa1940.no-submarine-there', order.place, 'C6');
    plan.tactics.push(order);
  },
  offer({ asked }, out) {
    const isAnswer =
      asked?.kind === 'submerge' || (asked?.kind === 'retreat' && retreatChoicesIn(asked.combat.battle).hasSubmarines);
    return [isAnswer ? offerAnswer(SUBMERGE_NOW, { verb: 'submerge' }, out) : offerSubmerging(out)];
  },
  offerAt(place, { situation, seat, plan }, out) {
    const defending = situation.forceOf(seat, place).submarine ? [offerSubmerging(out, place)] : [];
    const attackers = plan?.board.isCombatStep && plan.hasBattleIn(place) ? plan.attackersIn(place) : [];
    if (ofType(attackers, 'submarine').length === 0) return defending;
    const rounds = partsAround(pickNumber(phrase('aa1940.pick-rounds'), 0, MOST_ROUNDS), (count) =>
      writeRounds(out, count),
    );
    return [
      tactic(phrase('aa1940.tap-dive'), [lineOf([out.verb, writePlaceAfter(out, 'in', place)]), ...rounds]),
      ...defending,
    ];
  },
};
