import { idsOf, phrase, placeName, refuse } from '../../../../kit/index.ts';
import type { OrderWith } from '../../rules/order.ts';
import { checkRoute } from '../../rules/routes.ts';
import { armyName } from '../../world/names.ts';
import { armyIn, isPlace, takeKeyword, writeArmy } from '../parts.ts';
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
};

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
