import {
  endOf,
  groupBy,
  idsOf,
  type Phrase,
  phrase,
  pickOne,
  placeName,
  type Route,
  refuse,
} from '../../../../kit/index.ts';
import type { OrderWith } from '../../rules/order.ts';
import { checkRoute, lawfulRoutes } from '../../rules/routes.ts';
import { armyName } from '../../world/names.ts';
import { byArmy, placeChoice } from '../offering.ts';
import { armyIn, isPlace, takeKeyword, writeArmy } from '../parts.ts';
import type { Plan } from '../plan.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

/** M1 to M10 */
export const move: Verb<'move'> = {
  words: {
    en: ['move', 'march'],
    ru: ['двигать', 'двигай', 'двигайте', 'двигаю', 'двинуть', 'двинь', 'двигается', 'идти', 'иди', 'идите', 'идёт'],
    ko: ['이동'],
  },
  stage: 'actions',
  read: readMove,
  write: ({ army, route }, out) => [
    out.verb,
    `${writeArmy(out, army)}${out.language === 'ru' ? ':' : ''}`,
    route.map((place) => out.place(place)).join(' -> '),
  ],
  restate: ({ army, route }) =>
    phrase('great-powers.order-move', { army: armyName(army), route: route.map(placeName) }),
  check(plan, { army: id, route }, line) {
    const army = armyName(id);
    plan.checkCommands(id, 'M10');
    const start = plan.now.army(id).at;
    if (route[0] !== start) refuse('great-powers.stands-elsewhere', { army, place: placeName(start) }, 'M8');
    checkRoute(plan.now, plan.power, route);
    plan.claim(line, phrase('great-powers.claim-move', { army }));
  },
  ...byArmy((army, { situation, plan, allows, write }) => {
    const routes = lawfulRoutes(situation, plan.power, situation.army(army).at);
    if (!routes[0] || !allows({ verb: 'move', army, route: routes[0] })) return [];
    const lineFor = (route: Route): string => write({ verb: 'move', army, route });
    const byEnd = [...groupBy(safestFirst(plan, routes), endOf)];
    const ends = byEnd.map(([end, [safest]]) => placeChoice(end, lineFor(safest)));
    const forks = byEnd
      .filter(([, ways]) => ways.length > 1)
      .map(([end, ways]) => {
        const choices = ways.map((route) => ({ text: lineFor(route), label: routeName(route) }));
        return { ...placeChoice(end, ''), next: [pickOne(phrase('great-powers.pick-route'), choices)] };
      });
    const values = { army: armyName(army) };
    return [
      { title: phrase('great-powers.tap-move', values), parts: [pickOne(phrase('kit.pick-place'), ends)] },
      { title: phrase('great-powers.tap-move-by', values), parts: [pickOne(phrase('kit.pick-place'), forks)] },
    ];
  }),
  arrows: ({ route }) => [route],
};

/** Fewest battles on the way (M5), then fewest sea areas (M7), then as they were. */
function safestFirst({ now, power }: Plan, routes: readonly Route[]): Route[] {
  const battles = (route: Route): number =>
    route.slice(1).filter((place) => now.world.isProvince(place) && now.holdsEnemy(place, power)).length;
  const seas = (route: Route): number => route.filter((place) => now.world.isSea(place)).length;
  return routes.toSorted((a, b) => battles(a) - battles(b) || seas(a) - seas(b));
}

function routeName(route: Route): Phrase {
  return phrase('great-powers.route', { route: route.map(placeName) });
}

function readMove(line: Cursor): OrderWith<'move'> {
  const mover = takeMover(line);
  const stops = line.takeAll(isPlace);
  const [first] = stops;
  const opensOnStart = first?.role === 'none' && stops.length > 1;
  const start = stops.find((stop) => stop.role === 'from') ?? (opensOnStart ? first : undefined);
  const army = mover ?? armyIn(line, start?.id ?? line.lack(phrase('great-powers.an-army')));
  const steps = stops.filter((stop) => stop !== start);

  // "to Corsica via Tyrrhenian Sea" names the end first.
  const [lead, ...rest] = steps;
  const ordered = lead?.role === 'to' && rest.every((stop) => stop.role === 'via') ? [...rest, lead] : steps;
  const end = ordered.at(-1);
  if (!end || end.role === 'via' || end.role === 'from') line.lack(phrase('great-powers.a-destination'));
  // An army that doesn't exist has no province; `check` says so before it looks at the route.
  const origin = start?.id ?? line.vocabulary.now.position.armies[army]?.at ?? end.id;
  return { verb: 'move', army, route: [origin, ...idsOf(ordered)] };
}

/** "rome-1" or "army in Latium". With neither, the route's start says which army moves. */
function takeMover(line: Cursor): string | undefined {
  const [first, second, third] = line.left;
  const saysArmy = takeKeyword(line, 'army') !== undefined && first?.kind === 'keyword';
  const army = line.take((term) => term.kind === 'army');
  if (army || !saysArmy || second?.kind !== 'place' || second.role !== 'to') return army?.id;
  // "army in Latium Latium -> Samnium" names the start twice.
  line.takeAll((term) => term === second || (term === third && term.id === second.id));
  return armyIn(line, second.id);
}
