/** The verb that a line with none must mean. A line that may only tell how things stand is given no verb. */

import { named, placeName, refuse } from '../../../../kit/index.ts';
import type { Counts } from '../../world/counts.ts';
import { armyKey } from '../../world/pieces.ts';
import type { Camp } from './camp.ts';
import { type Cue, Cursor, type Sentence } from './cursor.ts';
import { idOf, isLocative, numberOf } from './figures.ts';
import { appoints } from './references.ts';
import { isStart } from './routes.ts';
import { isForce, isPerson, type Term } from './terms.ts';
import { isLink, meaningOf } from './tokens.ts';

export function impliedVerb(sentence: Sentence, camp: Camp): Cue | undefined {
  const line = new Cursor(sentence);
  if (appoints(sentence)) return 'assign';
  if (line.has('building')) return ofBuilding(line, camp);
  if (line.hasShips() || line.says('fleet')) return ofShips(line);
  if (line.has('unit')) return ofTroops(line, camp);
  if (line.hasFormation()) return ofArmy(line, camp);
  const isPaid = line.left.some(({ is }) => is === 'money') && line.named('nation').some((term) => isPayee(term, camp));
  return isPaid ? 'pay' : undefined;
}

/** "to England", «Англии». */
function isPayee(term: Term, { seat }: Camp): boolean {
  const isDative = term.role === 'none' && /(?:ии|ам)$/.test(term.typed);
  return term.role === 'to' || (isDative && idOf(term, 'nation') !== seat);
}

function isAdded({ number }: Term): boolean {
  return number?.typed.startsWith('+') ?? false;
}

/** «Реймс: Казарма», unless Reims has one. */
function ofBuilding(line: Cursor, { situation, seat }: Camp): Cue | undefined {
  const places = line.named('place').map((term) => idOf(term, 'place'));
  for (const building of line.named('building').map((term) => idOf(term, 'building'))) {
    const place = places.find((each) => situation.space(each).buildings?.includes(building));
    if (place) refuse('melchior.build-or-demolish', { building: named('building', building), place: placeName(place) });
  }
  return places.length > 0 && places.every((place) => situation.controller(place) === seat) ? 'build' : undefined;
}

function ofShips(line: Cursor): Cue | undefined {
  const [units, places] = [line.named('unit'), line.named('place')];
  const isMerchant = (term: Term): boolean => line.world.unit(idOf(term, 'unit')).kind === 'merchant';
  if (units.some(isAdded) || (units.some(isMerchant) && places.length > 1)) return 'build';
  const [place, another] = places;
  if (!place || another) return place && 'sail';
  // «1 ЛС в Булонь» may be a ship to build there.
  const isGoal = place.role === 'to' && !isLocative(line.world, place);
  return isGoal && (units.length === 0 || line.world.isSea(idOf(place, 'place'))) ? 'sail' : undefined;
}

/** «В гарнизон Реймса +1 Арб»; but «1 армия: 2 СВ, 2 Арб» may list what it has. */
function ofTroops(line: Cursor, camp: Camp): Cue | undefined {
  const units = line.named('unit');
  if (line.left.some((term) => isForce(term) && isStart(term))) return 'transfer';
  const target = line.left.find(isForce) ?? line.named('place')[0];
  if (!target) return undefined;
  if (line.says('mercenaries') || (units[0] && isAdded(units[0]))) return 'recruit';
  const isAlone = line.left.filter(isForce).length === 1;
  const isInside = isForce(target)
    ? isAlone && /(?:гарнизоне|армии)$/i.test(target.typed)
    : isLocative(line.world, target);
  const isGoal = target.role === 'to' && !isInside;
  const held = heldBy(target, line, camp);
  return isGoal || units.every((term) => !held[idOf(term, 'unit')]) ? 'recruit' : undefined;
}

function heldBy(target: Term, line: Cursor, { situation, seat }: Camp): Readonly<Counts> {
  const slot = target.is === 'army' && target.number ? numberOf(target.number) : undefined;
  if (slot !== undefined) return situation.position.armies[armyKey(seat, slot)]?.units ?? {};
  const place = meaningOf(target, 'place') ?? meaningOf(line.named('place')[0], 'place');
  if (place === undefined) return {};
  return Object.assign(
    situation.garrison(seat, place),
    ...situation.armiesOf(seat, place).map((key) => situation.army(key).units),
  );
}

/** «2 армию в Овернь» moves, «2 армия в Анжу» stays where it is, and «Филипп, Париж» signs a letter. */
function ofArmy(line: Cursor, camp: Camp): Cue | undefined {
  const [place, another] = line.named('place');
  const armies = line.left.filter(({ is }) => is === 'army');
  if (!place || armies.length === 0) return undefined;
  if (another) return 'move';
  const { tokens } = line.vocabulary;
  const isByName = !tokens.some((token) => isLink(token, 'army', 'troops')) && tokens.some(isPerson);
  if (isByName && place.role !== 'to' && place.joint !== 'next') return undefined;
  const here = camp.armiesAt(idOf(place, 'place'));
  if (armies.every(({ number }) => number && here.includes(numberOf(number)))) return 'hold';
  return isLocative(line.world, place) ? undefined : 'move';
}
