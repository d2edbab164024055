import { optionalPlace, phrase, placeName, refuse, sizeOf, stepsOf } from '../../../../kit/index.ts';
import { attackOn, fleet } from '../../rules/battle/engagement.ts';
import { fight } from '../../rules/turn/combat.ts';
import { beatenBack, travel } from '../../rules/turn/movement.ts';
import type { Turn } from '../../rules/turn/turn.ts';
import { addAll, type Counts, covers, without } from '../../world/counts.ts';
import { partsOf, pickUnits, pickWay } from '../offering.ts';
import { takeRoute } from '../reading/routes.ts';
import { conjugated, type Verb } from '../vocabulary.ts';
import { voyagesFrom } from '../ways.ts';
import { restateRoute, sentence, writeCounts, writeRoute } from '../writing.ts';

/** F3, F4. */
export const sail: Verb<'sail'> = {
  words: conjugated(
    'sail',
    'плыть (плывут), поплыть (поплывут), отплыть (отплывут), отплывать, приплыть (приплывут), доплыть (доплывут)',
    '항해, 출항',
  ),
  cues: ['move', 'attack', 'put', 'transfer', 'fleet'],
  fits: (line) => !line.hasFormation() && (line.says('sail', 'fleet') || line.hasShips()),
  read(line) {
    const ships = line.has('unit') ? line.takeCounts('unit') : undefined;
    const opensOnGoal = ['to', 'until', 'via'].includes(line.named('place')[0]?.role ?? '');
    const { from, route } = takeRoute(line);
    if (from !== undefined) return { verb: 'sail', ships, from, route };
    const [first = '', ...rest] = route;
    const anchorages = line.camp?.anchorages(ships) ?? [];
    if (rest.length > 0 && (!opensOnGoal || anchorages.includes(first)))
      return { verb: 'sail', ships, from: first, route: rest };
    const [start, other] = anchorages;
    if (other !== undefined) refuse('melchior.which-fleet', { places: anchorages.map(placeName) });
    return { verb: 'sail', ships, from: start ?? line.lack(phrase('melchior.a-start')), route };
  },
  write: ({ ships, from, route }, out) =>
    sentence(out, [ships && writeCounts(out, 'unit', ships), writeRoute(out, from, route)]),
  restate: ({ ships, from, route }, { world }) =>
    phrase('melchior.said-sail', { units: ships ? world.listed(ships) : null, ...restateRoute(from, route) }),
  plan(itinerary, order) {
    const { world } = itinerary.situation;
    const spaces = [order.from, ...order.route];
    const province = spaces.find((space) => world.isProvince(space));
    const gap = stepsOf(spaces).find(([from, to]) => !world.adjoins(from, to));
    if (province) {
      const port = optionalPlace(world.cityOf(province));
      itinerary.fault('melchior.sail-overland', { place: placeName(province), port }, 'F3');
    } else if (gap) {
      itinerary.gap(...gap, 'F3', (space) => world.isSea(space) || space === gap[1]);
    }
  },
  check(action, order) {
    const { turn, nation } = action;
    const { world } = turn;
    const ready = readyIn(turn, nation, order.from);
    let ships = order.ships ?? ready;
    if (sizeOf(ships) === 0 || !covers(ready, ships)) {
      refuse('melchior.no-ships', { place: placeName(order.from), ships: world.listed(ready) }, 'F3');
    }
    let steps = 0;
    try {
      travel(action, [order.from, ...order.route], (from, to) => {
        if (steps >= world.figures.sailSteps) refuse('melchior.sailed-far', { steps }, 'F3');
        if (!world.isSea(to)) turn.checkHome(nation, to, 'F3');
        steps += 1;
        const engagement = world.isSea(to) && attackOn(turn, fleet(turn, nation, ships), from, to);
        const battle = engagement ? fight(turn, engagement) : undefined;
        ships = battle?.aftermath.attacker[0]?.left ?? ships;
        if (battle?.reckoning.winner === 'defender') beatenBack(action, from, to);
        turn.withdraw(nation, from, ships);
        turn.station(nation, to, ships);
      });
    } finally {
      if (action.haltedAt) addAll(sailedTo(turn, nation, action.haltedAt), ships);
    }
  },
  offerAt(place, { situation, seat, isOpen }, out) {
    const ready = readyIn(situation, seat, place);
    if (!isOpen || sizeOf(ready) === 0) return [];
    const way = pickWay(out, voyagesFrom(situation, seat, place));
    const whole = { title: phrase('melchior.tap-sail'), parts: partsOf(sentence(out, [way])) };
    const part = {
      title: phrase('melchior.tap-sail-some'),
      parts: partsOf(sentence(out, [pickUnits(out, ready), way])),
    };
    return sizeOf(ready) > 1 ? [whole, part] : [whole];
  },
  arrows: ({ from, route }) => [[from, ...route]],
};

function sailedTo(turn: Turn, nation: string, space: string): Counts {
  return turn.book(nation, `sailed ${space}`);
}

function readyIn(turn: Turn, nation: string, space: string): Counts {
  return without(turn.warships(nation, space), sailedTo(turn, nation, space));
}
