import { phrase, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { type Formation, formationName, type OrderWith } from '../../rules/order.ts';
import type { Action, March } from '../../rules/turn/turn.ts';
import { armyKey } from '../../world/pieces.ts';
import { checkGarrison, checkSlot, checkUnits } from '../conditions.ts';
import { spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeCounts, writeFormation } from '../writing.ts';

/** A4, G3. */
export const transfer: Verb<'transfer'> = {
  words: spelt('transfer', 'перевести, переводить, перевожу, переведу, переведи, переведите', '전속'),
  otherWords: {
    give: spelt('give', 'передать, передавать, передаю, передам, передай, передайте, отдать, отдаю, отдай', '전달'),
  },
  cues: ['give', 'move'],
  fits: (line) => line.has('unit') && line.hasFormation(),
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
