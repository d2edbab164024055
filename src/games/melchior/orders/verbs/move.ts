import { distinct, endOf, holderName, phrase, placeName, type Route, refuse, stepsOf } from '../../../../kit/index.ts';
import { attackOn, column } from '../../rules/battle/engagement.ts';
import type { OrderWith } from '../../rules/order.ts';
import { fight } from '../../rules/turn/combat.ts';
import { beatenBack, checkOpenStrait, checkSteps, checkTransport, travel } from '../../rules/turn/movement.ts';
import { isTakeable, take } from '../../rules/turn/occupation.ts';
import type { Action } from '../../rules/turn/turn.ts';
import { armyKey } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Itinerary } from '../itinerary.ts';
import { arrowFrom, partsOf, pickWay } from '../offering.ts';
import { checkHalt, takeColumn } from '../reading/columns.ts';
import { takeRoute } from '../reading/routes.ts';
import { also, conjugated, type Out, spelt, type Verb } from '../vocabulary.ts';
import { marchesFrom } from '../ways.ts';
import { restateRoute, sentence, writeArmy, writeRoute } from '../writing.ts';

type Move = OrderWith<'move'>;

/** M1 to M6, S1, S2. */
export const move: Verb<'move'> = {
  words: conjugated(
    'move, march, embark, land, disembark, advance, redeploy, relocate, withdraw',
    'переместить, перемещать, переместиться, перемещаться, передвинуть, передвигать, передвинуться, передвигаться',
    'двинуть, двигать, двинуться, двигаться, выдвинуть, выдвигать, выдвинуться, выдвигаться, выступить, выступать',
    'погрузить, погружать, грузить, погрузиться, грузиться, высадить, высаживать, высадиться, высаживаться, десантировать',
    'ввести, вводить, вывести, выводить, отвести, отводить, подвести, подтянуть, подтягивать, стянуть, стягивать',
    'перебросить, перебрасывать, передислоцировать, переправить, переправлять, переправиться, переправляться',
    'перевезти, сместить, смещать, сдвинуть, маршировать, наступать, отозвать (отзовут), отзывать',
    '이동, 진군, 승선, 상륙, 진격, 행군, 전진',
  ),
  nouns: spelt(
    'movement, movements',
    'перемещение, передвижение, движение, переброска, бросок, марш, поход, высадка, погрузка, десант',
    '',
  ),
  everyday: also(
    conjugated(
      'go, send, head, lead, enter, return, proceed, bring',
      'идти (идут), пойти, войти, входить, выйти, выходить, перейти, переходить, зайти, заходить, уйти, уходить, отойти',
      'отходить, пройти, подойти, подходить, следовать, проследовать, вступить, вступать, вести, повести, привести, увести',
      'уводить, отправить, отправлять, отправиться, отправляться, направить, направлять, направиться, направляться',
      'послать (пошлют), посылать, вернуть, возвращать, вернуться, возвращаться, трогать',
      'держать (держат) путь, соединиться, соединяться, встретиться, встречаться, прибыть (прибудут), прибывать',
      'спешить, перебраться, перебираться, перегнать (перегонят), перегонять, гнать (гонят)',
      '보냅니다, 보낸다, 보냄, 갑니다, 간다, 파견, 복귀',
    ),
    spelt('', 'ходит, ходят, хожу', ''),
  ),
  otherWords: {
    attack: also(
      conjugated(
        'attack, storm, invade, assault, capture, occupy, seize, conquer',
        'атаковать, напасть (нападут), нападать, штурмовать, взять (возьмут) штурмом, брать штурмом, вторгнуться, вторгаться',
        'занять (займут), занимать, захватить, захватывать, оккупировать, ударить, нанести удар, наносить удар, завоевать',
        'завоёвывать, покорить, покорять',
        '공격, 공성, 침공, 점령',
      ),
      spelt('', 'атака, штурм, вторжение, нападение, наступление, захват, удар', ''),
    ),
  },
  otherEveryday: {
    take: conjugated('take', 'взять (возьмут), брать, забрать, забирать', ''),
    put: conjugated(
      'put, place, add',
      'поставить, ставить, расположить, располагать, разместить, размещать, добавить, добавлять',
      '배치, 추가',
    ),
  },
  cues: ['attack', 'take', 'put', 'sail', 'transfer', 'together', 'hold'],
  lists: ['force'],
  fits: (line) => !line.has('unit') && !line.has('building') && !line.has('good'),
  read(line) {
    checkHalt(line);
    return { verb: 'move', armies: takeColumn(line), ...takeRoute(line) };
  },
  write: ({ armies, from, route }, out) => sentence(out, [writeColumn(out, armies), writeRoute(out, from, route)]),
  restate: ({ armies, from, route }) =>
    phrase('melchior.said-move', { armies, isJoint: armies.length > 1, ...restateRoute(from, route) }),
  plan: planMove,
  check: march,
  offerAt(place, turn, out) {
    const { situation, seat } = turn;
    const here = turn.isOpen ? turn.armiesAt(place) : [];
    const pairs = here.flatMap((army, index) => here.slice(index + 1).map((other) => [army, other]));
    return [...here.map((army) => [army]), ...pairs].map((armies) => {
      const keys = armies.map((army) => armyKey(seat, army));
      const way = pickWay(out, marchesFrom(situation, seat, keys, place));
      const title = phrase('melchior.tap-move', { armies, isJoint: armies.length > 1 });
      return { title, parts: partsOf(sentence(out, [writeColumn(out, armies), way])) };
    });
  },
  arrows: ({ armies: [army = 0], from, route }, situation, seat) =>
    from ? [[from, ...route]] : arrowFrom(situation, seat, army, route),
};

function writeColumn(out: Out, armies: readonly number[]): string {
  const [first = '', second] = armies.map((army) => writeArmy(out, army));
  if (second === undefined) return first;
  return out.pick({
    en: `${first} and ${armies[1]}`,
    ru: `вместе ${first} и ${second}`,
    ko: `${first} 및 ${second} 합동`,
  });
}

function planMove(itinerary: Itinerary, order: Move): void {
  for (const army of order.armies) itinerary.setOut(army);
  const armies = order.armies.flatMap((slot) => itinerary.armies.get(slot) ?? []);
  const from = armies[0]?.at;
  if (from === undefined || armies.length < order.armies.length) return;
  const place = placeName(from);
  const apart = armies.find(({ at }) => at !== from);
  let { route } = order;
  if (apart) {
    itinerary.fault('melchior.start-apart', { armies: order.armies, place, other: placeName(apart.at) }, 'M6');
  } else if (order.from !== undefined && order.from !== from) {
    const [army = null] = order.armies;
    itinerary.fault('melchior.wrong-start', { army, place, from: placeName(order.from) }, 'M3');
  } else {
    // "Anjou -> Normandy" names the start too.
    route = wholeRoute(itinerary, from, route.length > 1 && route[0] === from ? route.slice(1) : route);
  }
  for (const army of armies) army.at = endOf(route);
  itinerary.whole.set(order, { ...order, from, route });
}

function wholeRoute(itinerary: Itinerary, start: string, route: Route): Route {
  const spaces = [start];
  for (const to of route) {
    const steps = leg(itinerary.situation.world, endOf(spaces), to);
    if (!steps) {
      itinerary.gap(endOf(spaces), to, 'M1');
      return route;
    }
    spaces.push(...steps);
  }
  return spaces.slice(1);
}

/** Puts in the province of a city that a route over land leaves or enters. Nothing, where that doesn't join the two. */
function leg(world: World, from: string, to: string): Route | undefined {
  if (world.adjoins(from, to)) return [to];
  if (from === to || world.isSea(from) || world.isSea(to)) return undefined;
  const spaces = distinct([from, world.provinceOf(from), world.provinceOf(to), to]);
  return stepsOf(spaces).every(([one, other]) => world.adjoins(one, other)) ? spaces.slice(1) : undefined;
}

/** The order must be whole, as the itinerary makes it: with its start, and every space on the way. */
function march(action: Action, { armies, from, route }: Move): void {
  const { turn, nation } = action;
  for (const army of armies) {
    const { at } = turn.ownArmy(nation, army);
    if (at !== from) refuse('melchior.not-at-start', { army, place: placeName(at), from: placeName(from ?? at) }, 'M3');
  }
  const joined = armies.map((army) => armyKey(nation, army)).sort();
  travel(action, [from as string, ...route], (here, next) => {
    const keys = joined.filter((key) => turn.position.armies[key]);
    checkWay(action, keys, here, next);
    step(action, keys, here, next);
  });
}

function checkWay({ turn, nation }: Action, keys: readonly string[], from: string, to: string): void {
  const isCrossing = turn.world.isSea(from) && turn.world.isSea(to);
  const { seaRange } = turn.nation(nation);
  for (const key of keys) {
    checkSteps(turn, key, isCrossing ? 0 : 1);
    if (isCrossing && turn.march(key).crossings >= seaRange) refuse('melchior.no-sea-range', { seaRange }, 'S1');
  }
  if (isCrossing) return;
  const place = placeName(to);
  if (turn.world.isSea(to)) checkTransport(turn, nation, turn.unitsIn(keys));
  else if (turn.space(to).razed) refuse('melchior.city-razed', { place }, 'Z5');
  else if (turn.mayEnter(nation, to)) checkOpenStrait(turn, nation, from, to);
  else refuse('melchior.closed', { place, nation: holderName(turn.controller(to) as string) }, 'M3');
}

function step(action: Action, keys: readonly string[], from: string, to: string): void {
  const { turn, nation } = action;
  const [leavesSea, entersSea] = [turn.world.isSea(from), turn.world.isSea(to)];
  if (entersSea && !leavesSea) turn.use(nation, 'transport', turn.unitsIn(keys));
  const engagement = attackOn(turn, column(turn, nation, keys), from, to);
  const isBeaten = engagement !== undefined && fight(turn, engagement).reckoning.winner === 'defender';
  for (const key of keys.filter((each) => turn.position.armies[each])) {
    const progress = turn.march(key);
    progress[leavesSea && entersSea ? 'crossings' : 'steps'] += 1;
    progress.stopped = isBeaten || (leavesSea && !entersSea);
    if (!isBeaten) turn.army(key).at = to;
  }
  if (isBeaten) beatenBack(action, from, to);
  if (isTakeable(turn, nation, to)) take(turn, nation, to, engagement !== undefined);
}
