import { distinct, holderName, type Offer, phrase, pickSome, placeName, refuse } from '../../../../kit/index.ts';
import type { Order, OrderWith } from '../../rules/order.ts';
import { cede } from '../../rules/turn/occupation.ts';
import type { Turn } from '../../rules/turn/turn.ts';
import { endWar } from '../../rules/turn/wars.ts';
import { PARTY } from '../forms.ts';
import { DIPLOMACY, offerWhole, partsOf } from '../offering.ts';
import { also, conjugated, type Offering, type Out, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writePlace } from '../writing.ts';

const LEAD = { en: 'peace with', ru: 'заключить мир:', ko: '강화' };

/** D5. */
export const peace: Verb<'peace'> = {
  words: spelt('peace, truce', 'мир, мирный, перемирие, мириться, мирюсь, помириться', '강화, 평화, 휴전'),
  otherEveryday: {
    conclude: also(
      conjugated(
        'make, offer, propose, confirm, sign, agree, conclude, ratify',
        'заключить, заключать, предложить, предлагать, подтвердить, подтверждать, подписать (подпишут), подписывать',
        'согласиться, соглашаться, ратифицировать, одобрить, одобрять, устраивать',
        '체결, 동의, 승인, 맺습니다, 맺는다',
      ),
      spelt('', 'согласен, согласна, согласны, согласие, заключение, подтверждение', ''),
    ),
  },
  isNoun: true,
  cues: ['conclude', 'accept', 'treaty', 'white', 'ceding', 'give'],
  lists: ['nation'],
  read(line) {
    line.dropTerm(line.world.figures.truceTurns);
    const cedes = line.says('ceding', 'give') && !line.says('white');
    if (!cedes) return { verb: 'peace', nation: line.takeOne('nation', PARTY), ceding: [] };
    // An AI state shares its name with its province, so only the first such name is the other party.
    const nation = line.takeFirst('nation', PARTY);
    const ceding = distinct(line.takePlaces());
    return ceding.length > 0 ? { verb: 'peace', nation, ceding } : line.lack(phrase('orders.a-place'));
  },
  write({ nation, ceding }, out) {
    const places = ceding.map((place) => writePlace(out, place)).join(', ');
    return sentence(out, [out.name('holder', nation), places && withCeding(out, places)], LEAD);
  },
  restate: ({ nation, ceding }) =>
    phrase('melchior.said-peace', { nation: holderName(nation), places: ceding.map(placeName) }),
  check({ turn, nation }, order) {
    const { nation: other, ceding } = order;
    // The other party's order, earlier in the turn, has already made this very peace.
    if (turn.used(other, `peace ${termsOf(order)}`, nation) > 0) return;
    const values = { nation: holderName(other) };
    if (!turn.areEnemies(nation, other)) refuse('melchior.not-at-war', values, 'D5');
    if (!turn.world.isPlayer(other) && ceding.length > 0) refuse('melchior.peace-ai', values, 'D5');
    const gains = lawfulGains(turn, nation, other, ceding);
    const agrees = (offer: Order): boolean =>
      offer.verb === 'peace' && offer.nation === nation && termsOf(offer) === termsOf(order);
    if (turn.world.isPlayer(other) && !turn.hasOrdered(other, agrees)) refuse('melchior.peace-unmet', values, 'D5');

    turn.use(nation, `peace ${termsOf(order)}`, 1, other);
    endWar(turn, nation, other, 'treaty');
    for (const gain of gains.filter(({ places }) => places.length > 0)) {
      for (const province of gain.places) cede(turn, province, gain.nation);
      turn.record({ type: 'annexed', ...gain });
    }
  },
  offer(turn, out) {
    const enemies = turn.isOpen ? turn.situation.enemiesOf(turn.seat) : [];
    return enemies.flatMap((nation) => {
      const title = phrase('melchior.said-peace', { nation: holderName(nation), places: [] });
      return [
        ...offerWhole(turn, { verb: 'peace', nation, ceding: [] }, title, DIPLOMACY),
        offerCession(turn, out, nation),
      ];
    });
  },
};

function termsOf({ ceding }: OrderWith<'peace'>): string {
  return ceding.toSorted().join();
}

type Gain = { nation: string; other: string; places: string[] };

function lawfulGains(turn: Turn, one: string, another: string, ceding: readonly string[]): Gain[] {
  const gainOf = (nation: string, other: string): Gain => {
    const places = ceding.filter((place) => turn.world.isProvince(place) && turn.space(place).owner === other);
    return { nation, other, places };
  };
  const gains = [gainOf(one, another), gainOf(another, one)];
  const foreign = ceding.find((place) => !gains.some(({ places }) => places.includes(place)));
  if (foreign) refuse('melchior.peace-foreign', { place: placeName(foreign) }, 'D5');
  const greedy = gains.find(({ nation, places }) => places.length > turn.nation(nation).annexLimit);
  return greedy ? refuse('melchior.peace-limit', { nation: holderName(greedy.nation) }, 'D5') : gains;
}

function withCeding<Places>(out: Out, places: Places): (Places | string)[] {
  return out.pick({ en: ['ceding', places], ru: ['уступая', places], ko: [places, '할양'] });
}

function offerCession({ situation, seat }: Offering, out: Out, nation: string): Offer {
  const parties = situation.world.isPlayer(nation) ? [seat, nation] : [];
  const choices = parties
    .flatMap((party) => situation.provincesOwned(party))
    .map((place) => ({ text: writePlace(out, place), label: placeName(place), place }));
  const provinces = pickSome(phrase('melchior.pick-provinces'), choices, situation.nation(seat).annexLimit);
  const parts = partsOf(sentence(out, [out.name('holder', nation), ...withCeding(out, provinces)], LEAD));
  return { title: phrase('melchior.tap-cede', { nation: holderName(nation) }), group: DIPLOMACY, parts };
}
