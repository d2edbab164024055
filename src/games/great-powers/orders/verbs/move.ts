import {
  endOf,
  groupBy,
  type Phrase,
  phrase,
  pickOne,
  placeName,
  type Route,
  refuse,
  russianVerbs,
  wordList,
} from '../../../../kit/index.ts';
import { checkRoute, lawfulRoutes } from '../../rules/routes.ts';
import { armyName } from '../../world/names.ts';
import { readMove, tracesMarch } from '../marches.ts';
import { byArmy, placeChoice } from '../offering.ts';
import type { Plan } from '../plan.ts';
import type { Out, Verb } from '../vocabulary.ts';
import { writeArmy } from '../writing.ts';

/** M1 to M10 */
export const move: Verb<'move'> = {
  words: {
    en: wordList('move, moves, march, marches, attack, attacks, invade, invades, advance, advances'),
    ru: [
      ...russianVerbs(
        'двигать, двинуть, двигаться, двинуться, переместить, перемещать, перемещаться, передвинуть, передвигать, передвигаться',
        'атаковать, наступать, нападать, вторгаться, маршировать, перебросить, перебрасывать',
      ),
      ...wordList('идти, иди, идите, идёт, движется, движение, перемещение, передвижение, марш, поход, атака'),
    ],
    ko: wordList('이동, 진군, 진격, 공격, 행군'),
  },
  casualWords: [
    ...wordList(
      'go, goes, head, heads, send, lead, take, takes, enter, enters, sail, sails, cross, crosses, land, lands, return, returns',
      'moving, marching, attacking, retreat, retreats, fall back, falls back, proceed, proceeds, embark, embarks, besiege, besieges',
      'storm, storms, assault, capture, occupy, occupies, conquer, siege, lay siege, lays siege, movement',
      'иду, идём, идут, пойдёт, десант, высадка, штурм, наступление, вторжение, в атаку, маршем, походом, в поход',
      'удар, удар по, ударить по, бьёт по, наносит, наношу, нанести',
      '침공, 상륙, 파견, 출정, 점령, 포위, 후퇴, 갑니다, 간다, 보냅니다, 보낸다',
    ),
    ...russianVerbs(
      'отправить, отправлять, отправляться, направить, направлять, направляться, послать (пошлют), посылать, вести',
      'перевести, переводить, ввести, вводить, отвести, отводить, вывести, выводить, выдвигаться, выдвигать, выступать, следовать',
      'переходить, перейти, входить, войти, вступать, уходить, отходить, отступать, возвращаться, вернуться, вернуть, возвращать',
      'ходить, проходить, плыть (плывут), отплывать, переправляться, переправить, высаживаться, высадиться, высаживать, высадить',
      'напасть (нападут), штурмовать, осаждать, осадить, занять (займут), занимать, захватить, захватывать, бить (бьют), ударить',
      'грузиться на корабли, садиться на корабли, начинать осаду, начать (начнут) осаду',
    ),
  ],
  stage: 'actions',
  fits: tracesMarch,
  read: readMove,
  write: ({ army, route }, out) => [
    out.verb,
    `${writeArmy(out, army)}${out.language === 'ru' ? ':' : ''}`,
    writeRoute(out, army, route),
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

/** A start where the army doesn't stand is marked, or it would be read back as the first step. */
function writeRoute(out: Out, army: string, route: Route): string {
  const [start, ...steps] = route.map((place) => out.place(place));
  const isThere = out.situation.position.armies[army]?.at === route[0];
  const marked = out.pick({ en: `from ${start}`, ru: `из ${start}`, ko: `${start}에서` });
  return [isThere ? start : marked, ...steps].join(' -> ');
}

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
