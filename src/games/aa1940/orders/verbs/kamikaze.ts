import {
  lineOf,
  type Offer,
  phrase,
  pickNumber,
  pickOne,
  placeName,
  refuse,
  unitName,
  type Written,
} from '../../../../kit/index.ts';
import {
  acceptLink,
  type Out,
  placeParts,
  readOptionalPlace,
  standing,
  writeKind,
  writeOptionalPlace,
} from '../../../axis-allies/index.ts';
import { restateKamikaze } from '../../rules/turn/defence/wording.ts';
import { UNITS, type Unit } from '../../world/pieces.ts';
import { acceptClause, writeClause } from '../clauses.ts';
import { readType } from '../parts.ts';
import { offerDeclining } from '../sortie.ts';
import type { Verb } from '../vocabulary.ts';

/** G30, Q6: an answer. Q5: with `none`, it is a standing order too. */
export const kamikaze: Verb<'kamikaze'> = {
  words: { en: ['kamikaze', 'kamikazes'], ru: ['камикадзе'], ko: ['가미카제', '카미카제'] },
  help: phrase('aa1940-questions.help-kamikaze'),
  read(line) {
    if (acceptClause(line, 'none')) return { verb: 'kamikaze', none: true };
    const count = line.acceptCount() ?? 1;
    acceptClause(line, 'tokens');
    if (!acceptClause(line, 'on') && !acceptClause(line, 'against')) acceptLink(line, 'in');
    line.acceptWord('the', 'a', '1');
    return { verb: 'kamikaze', count, ship: readType(line), place: readOptionalPlace(line) };
  },
  write: (order, out) =>
    'none' in order
      ? [out.verb, writeClause(out, 'none')]
      : [out.verb, order.count, writeTarget(out, order.ship), writeOptionalPlace(out, order.place)],
  restate: (order) =>
    'none' in order
      ? phrase('aa1940-questions.order-kamikaze-none')
      : phrase('aa1940-questions.order-answer', {
          deed: restateKamikaze({ zone: order.place, ship: order.ship, tokens: order.count }),
        }),
  isStanding: (order) => 'none' in order,
  topics: () => ['kamikaze'],
  stand: ({ world, position }, _, seat) =>
    seat === world.kamikazePower ? position : refuse('aa1940-questions.no-kamikazes', {}, 'G30'),
  check: () => refuse('aa1940-questions.kamikaze-unasked', {}, 'G30'),
  offer(turn, out) {
    const { situation, seat, asked } = turn;
    const answer = asked?.defence;
    if (!answer) {
      const hasTokens = seat === situation.world.kamikazePower && Boolean(situation.position.kamikaze);
      return hasTokens
        ? [standing(phrase('aa1940-questions.tap-kamikaze-none'), [out.verb, writeClause(out, 'none')])]
        : [];
    }
    const zones = answer.open.flatMap((choice) => (choice.verb === 'kamikaze' ? choice.zone : []));
    const strikes = zones.map((zone): Offer => {
      const ships = UNITS.filter((unit) => answer.targetsIn(zone)[unit]);
      const targets = ships.map((ship) => ({ text: lineOf(writeTarget(out, ship)), label: unitName(ship) }));
      const tokens = pickNumber(phrase('aa1940-questions.pick-tokens'), 1, answer.tokensLeft);
      const parts = [
        out.verb,
        tokens,
        pickOne(phrase('aa1940-questions.pick-ship'), targets),
        ...placeParts(out, zone),
      ];
      return { title: phrase('aa1940-questions.if-strike', { zone: placeName(zone) }), parts };
    });
    return [...strikes, ...offerDeclining('kamikaze', turn, out)];
  },
};

function writeTarget(out: Out, ship: Unit): Written {
  return [writeClause(out, 'on'), writeKind(out, { unit: ship })];
}
