import { phrase, pickOne, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { freeSlots } from '../../rules/capacity.ts';
import { type Formation, formationName, type OrderWith } from '../../rules/order.ts';
import type { Action, March } from '../../rules/turn/turn.ts';
import { armyKey } from '../../world/pieces.ts';
import { checkGarrison, checkSlot, checkUnits } from '../conditions.ts';
import { armyGroup, partsOf, pickUnits } from '../offering.ts';
import { isForce } from '../reading/terms.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeCounts, writeFormation } from '../writing.ts';

/** A4, G3. */
export const transfer: Verb<'transfer'> = {
  words: conjugated(
    'transfer',
    'перевести, переводить, прикрепить, прикреплять, присоединить, присоединять, выделить, выделять',
    '전속',
  ),
  nouns: spelt('', 'перевод, передача', ''),
  otherWords: { give: conjugated('give, hand over', 'передать, передавать, отдать, отдавать', '전달') },
  cues: ['give', 'move', 'take', 'put', 'leave', 'raise'],
  fits(line) {
    const hasGiver = line.left.some((term) => isForce(term) && term.role === 'from');
    return line.has('unit') && line.hasFormation() && (hasGiver || line.says('transfer', 'give', 'move', 'leave'));
  },
  read(line) {
    const [from, to] = line.fromAndTo(line.takeFormations());
    return { verb: 'transfer', units: line.takeCounts('unit'), from, to };
  },
  write: ({ units, from, to }, out) =>
    sentence(out, [writeCounts(out, 'unit', units), writeFormation(out, 'from', from), writeFormation(out, 'to', to)]),
  restate: ({ units, from, to }, { world }) =>
    phrase('melchior.said-transfer', {
      units: world.listed(units),
      from: formationName(from),
      to: formationName(to),
    }),
  plan(itinerary, { units, from, to }) {
    itinerary.change(from, -sizeOf(units));
    itinerary.change(to, sizeOf(units), 'garrison' in from ? from.garrison : undefined);
  },
  check(action, order) {
    const { turn, nation } = action;
    const { units, from, to } = order;
    const keyOf = (formation: Formation): string =>
      'army' in formation ? armyKey(nation, formation.army) : formation.garrison;
    const [giver, taker] = [keyOf(from), keyOf(to)];
    if ('garrison' in from) checkGarrison(turn, nation, giver);
    const place = 'army' in from ? turn.ownArmy(nation, from.army).at : giver;
    if (giver === taker) refuse('melchior.same-force', {}, 'A4');
    const there = 'army' in to ? (turn.position.armies[taker]?.at ?? place) : taker;
    if (there !== place) refuse('melchior.apart', { place: placeName(place), other: placeName(there) }, 'A4');
    checkTaker(action, order);
    checkUnits(turn.world, from, 'army' in from ? turn.army(giver).units : turn.garrison(nation, giver), units);

    shareMarch(turn.march(giver), turn.march(taker));
    if ('army' in from) turn.thin(giver, units);
    else turn.withdraw(nation, place, units);
    if ('army' in to) turn.enlist(taker, place, units);
    else turn.station(nation, place, units);
  },
  offerAt(place, turn, out) {
    const { situation, seat } = turn;
    const armies = turn.armiesAt(place).map((army) => ({ army }));
    const fresh = freeSlots(situation, seat).map((army) => ({ army }));
    const garrison = { garrison: place };
    return [...armies, garrison].map((from) => {
      const held = 'army' in from ? situation.army(armyKey(seat, from.army)).units : situation.garrison(seat, place);
      const choices = [...armies, garrison, ...fresh.slice(0, 1)]
        .filter((to) => sizeOf(held) > 0 && turn.allows({ verb: 'transfer', units: held, from, to }))
        .map((to) => ({ text: writeFormation(out, 'to', to), label: formationName(to) }));
      const ends = [writeFormation(out, 'from', from), pickOne(phrase('kit.pick-place'), choices)];
      const parts = partsOf(sentence(out, [pickUnits(out, held), ...ends]));
      if ('army' in from) return { title: phrase('melchior.tap-transfer'), group: armyGroup(from.army), parts };
      return { title: phrase('melchior.tap-from-garrison'), parts };
    });
  },
};

function checkTaker({ turn, nation }: Action, { from, to }: OrderWith<'transfer'>): void {
  if ('garrison' in to) {
    checkGarrison(turn, nation, to.garrison);
  } else if ('army' in from) {
    turn.ownArmy(nation, to.army);
  } else if (!turn.position.armies[armyKey(nation, to.army)]) {
    if (from.garrison !== turn.nation(nation).capital) refuse('melchior.not-capital', {}, 'G3');
    checkSlot(turn, nation, to.army);
  }
}

function shareMarch(one: March, other: March): void {
  one.steps = Math.max(one.steps, other.steps);
  one.crossings = Math.max(one.crossings, other.crossings);
  one.stopped ||= other.stopped;
  Object.assign(other, one);
}
