/** Reads what is recruited, and for which force. */

import { phrase, placeName, refuse, unitName } from '../../../../kit/index.ts';
import { isMusterPlace, musterPlaces } from '../../rules/capacity.ts';
import { type Formation, formationName } from '../../rules/order.ts';
import { adjust, type Counts } from '../../world/counts.ts';
import { type Cursor, OBJECT } from './cursor.ts';
import { isLink, meaningOf } from './tokens.ts';

const ONE_FORCE = phrase('melchior.one-force');

/** «Нанять наёмников: 2 СВ» hires their mercenary form (H1). */
export function takeRecruits(line: Cursor): Counts {
  const { world } = line;
  const word = line.vocabulary.tokens.find((token) => meaningOf(token, 'noun') === 'mercenaries');
  const names = line.named('unit');
  // In «2 СВ и наёмников 1 Луч» the word is not about them all.
  if (word && names.length > 1 && names.some(({ at }) => at < word.at)) refuse('melchior.extra', { word: word.typed });
  const units = line.takeCounts('unit');
  if (!word) return units;
  const hired: Counts = {};
  for (const [unit, count] of Object.entries(units)) {
    const form = world.mercenaries.find((each) => world.kinOf(each) === world.kinOf(unit));
    adjust(hired, form ?? refuse('melchior.no-mercenary', { unit: unitName(unit) }), count);
  }
  return hired;
}

export function takeTarget(line: Cursor): { into: Formation; at?: string } {
  const isNew = line.left.some(
    ({ is, which, role }) => is === 'army' && (which === 'new' || (role === 'none' && line.says('raise'))),
  );
  // «…и сформировать из них 3 армию»
  line.take((term) => isLink(term, 'it') && term.role === 'from' && line.says('raise'));
  const [target, second] = line.takeFormations();
  const raisesTroops = line.says('raise') && line.vocabulary.tokens.some((token) => isLink(token, 'troops'));
  const army = raisesTroops ? line.camp?.freeSlot : undefined;
  if (!target) return army ? { into: { army }, at: takeMusterPlace(line) } : { into: forceAt(line) };
  if (second || !OBJECT.includes(target.role)) line.lack(ONE_FORCE);
  const into = target.value;
  if (!('army' in into)) return { into, at: undefined };
  const at = line.camp?.armies().get(into.army);
  const isOld = at !== undefined && !line.camp?.raised.includes(into.army);
  if (isNew && isOld) refuse('melchior.army-elsewhere', { army: into.army, place: placeName(at) });
  const isUnplaced = isNew && at === undefined;
  return { into, at: isUnplaced ? takeMusterPlace(line) : line.takeSite() };
}

/** «Нанять 1 Луч в Реймсе», where only one force could take it. */
function forceAt(line: Cursor): Formation {
  const { camp, world } = line;
  const place = line.takeSite();
  if (!camp || place === undefined) return line.lack(ONE_FORCE);
  const armies = camp.armiesAt(place);
  const mayRaise = armies.length === 0 && isMusterPlace(camp.situation, camp.seat, place);
  const fresh = mayRaise && camp.freeSlot !== undefined ? [camp.freeSlot] : [];
  const forces: Formation[] = [...armies, ...fresh].map((army) => ({ army }));
  if (world.isCity(place)) forces.push({ garrison: place });
  const [force, other] = forces;
  if (other) refuse('melchior.which-force', { forces: forces.map(formationName) });
  return force && fresh.length === 0 ? force : line.lack(ONE_FORCE);
}

/** It may go unsaid where the nation has only one. */
export function takeMusterPlace(line: Cursor): string {
  const said = line.takeSite();
  if (said !== undefined) return said;
  const places = line.camp ? musterPlaces(line.camp.situation, line.camp.seat) : [];
  const [place, other] = places;
  if (other !== undefined) refuse('melchior.which-place', { places: places.map(placeName) });
  return place ?? line.lack(phrase('orders.a-place'));
}
