import {
  type Blank,
  type Choice,
  isNumber,
  Lexicon,
  lineOf,
  named,
  type Offer,
  phrase,
  pickNumber,
  pickOne,
  placeName,
  refuse,
  seatName,
  unitName,
  type Written,
} from '../../../../kit/index.ts';
import { MONEY, type Out, placeChoice, readSite, writeKind, writeOptionalPlace } from '../../../axis-allies/index.ts';
import type { Bid } from '../../rules/bid.ts';
import type { BidOrder } from '../../rules/order.ts';
import { troops } from '../../world/names.ts';
import { isDamaged, type Power, UNITS, type Unit } from '../../world/pieces.ts';
import { readGoods, writeGoods } from '../parts.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

const FOR_WORDS = { for: ['для', '소속'] } as const;
const FOR = Lexicon.ofKeywords(FOR_WORDS);

/** Q16, Q17. Its own step is checked by a `Bid`, so a plan meets it only in another. */
export const bid: Verb<'bid'> = {
  words: { en: ['bid'], ru: ['ставка', 'бид'], ko: ['입찰', '비드'] },
  help: phrase('aa1940-bid.help'),
  read: (line) => (isNumber(line.next) && MONEY.match(line.words, line.at + 1) ? readMoney(line) : readUnit(line)),
  write: (order, out) =>
    'money' in order
      ? [out.verb, order.money, 'ipc', writeFor(out, 'economy', order.treasury)]
      : [
          out.verb,
          writeGoods(out, order.goods),
          writeOptionalPlace(out, order.place),
          writeFor(out, 'seat', order.power),
        ],
  restate: (order) =>
    'money' in order
      ? phrase('aa1940-bid.order-money', {
          money: order.money,
          treasury: order.treasury ? named('economy', order.treasury) : null,
        })
      : phrase('aa1940-bid.order-unit', {
          force: troops(order.goods),
          place: placeName(order.place),
          power: order.power ? seatName(order.power) : null,
        }),
  check: () => refuse('aa1940-bid.bid-step-only', {}, 'Q16'),
  offer: ({ bid: placing }, out) => (placing ? [offerAnywhere(placing, out), offerMoney(placing, out)] : []),
  offerAt: (place, { bid: placing }, out) =>
    placing?.powersIn(place).map((power) => ({
      title: phrase('aa1940-bid.tap-here', { power: seatName(power) }),
      parts: [out.verb, pickUnit(placing, power, place, out), lineOf(writeSite(out, place, power))],
    })) ?? [],
};

function readMoney(line: Cursor): BidOrder {
  const money = line.expectCount();
  line.accept(MONEY);
  return { verb: 'bid', money, treasury: readFor(line) };
}

/** A unit "for pacific" is Britain's like any other (G23). */
function readUnit(line: Cursor): BidOrder {
  const [goods, place, treasury] = [readGoods(line), readSite(line), readFor(line)];
  return { verb: 'bid', goods, place, power: treasury && line.vocabulary.ownerOf(treasury) };
}

/** Gives a treasury. */
function readFor(line: Cursor): string | undefined {
  if (!line.accept(FOR)) return undefined;
  line.acceptWord('the');
  return line.expect(line.vocabulary.treasuries, phrase('orders.a-seat'));
}

function writeFor(out: Out, kind: 'seat' | 'economy', id: string | undefined): Written {
  return id && [out.keyword(FOR_WORDS, 'for'), out.name(kind, id)];
}

function writeSite(out: Out, place: string, power: Power): Written {
  return [writeOptionalPlace(out, place), writeFor(out, 'seat', power)];
}

function affordable({ world, left }: Bid): Unit[] {
  return UNITS.filter((unit) => !isDamaged(unit) && world.cost(unit) <= left);
}

function unitChoice({ world }: Bid, unit: Unit, out: Out): Choice {
  const label = phrase('aa1940-bid.choice-unit', { unit: unitName(unit), cost: world.cost(unit) });
  return { text: lineOf([1, writeKind(out, { unit })]), label };
}

function pickUnit(placing: Bid, power: Power, place: string, out: Out): Blank {
  const units = affordable(placing).filter((unit) => !placing.limitOn(power, unit, place));
  const choices = units.map((unit) => unitChoice(placing, unit, out));
  return pickOne(phrase('aa1940-bid.pick-unit', { left: placing.left }), choices);
}

/** The unit, and then the spaces that light up for it. */
function offerAnywhere(placing: Bid, out: Out): Offer {
  const posts = placing.board.spacesWhere(({ units }) => placing.powers.some((power) => units[power]));
  const choices = affordable(placing).map((unit) => {
    const sites = posts.map((place) => siteChoice(placing, unit, place, out));
    return { ...unitChoice(placing, unit, out), next: [pickOne(phrase('kit.pick-place'), sites.flat())] };
  });
  const prompt = phrase('aa1940-bid.pick-unit', { left: placing.left });
  return { title: phrase('aa1940-bid.tap-unit'), parts: [out.verb, pickOne(prompt, choices)] };
}

function siteChoice(placing: Bid, unit: Unit, place: string, out: Out): Choice[] {
  const owners = placing.powersIn(place).filter((power) => !placing.limitOn(power, unit, place));
  const choices = owners.map((power) => ({ text: lineOf(writeSite(out, place, power)), label: seatName(power) }));
  if (choices.length < 2) return choices.map(({ text }) => placeChoice(place, text));
  return [{ ...placeChoice(place, ''), next: [pickOne(phrase('axis-allies.pick-power'), choices)] }];
}

function offerMoney({ world, powers, left }: Bid, out: Out): Offer {
  const choices = world.economies
    .filter(({ power }) => powers.includes(power))
    .map(({ id }) => ({ text: lineOf(writeFor(out, 'economy', id)), label: named('economy', id) }));
  const amount = pickNumber(phrase('aa1940-bid.pick-money', { left }), 1, left);
  const parts = [out.verb, amount, 'ipc', pickOne(phrase('axis-allies.pick-power'), choices)];
  return { title: phrase('aa1940-bid.tap-money'), parts };
}
