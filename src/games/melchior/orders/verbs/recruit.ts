import { optionalPlace, phrase, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { isMusterPlace } from '../../rules/capacity.ts';
import { formationName } from '../../rules/order.ts';
import { checkTransport } from '../../rules/turn/movement.ts';
import { purchase } from '../../rules/turn/recruiting.ts';
import type { Action, Turn } from '../../rules/turn/turn.ts';
import { type Counts, covers } from '../../world/counts.ts';
import { armyKey } from '../../world/pieces.ts';
import { checkGarrison, checkSlot } from '../conditions.ts';
import { spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence, writeCounts, writeFormation, writePlace } from '../writing.ts';

/** A2, G2, R1 to R4, H3. */
export const recruit: Verb<'recruit'> = {
  words: spelt(
    'recruit, hire, raise',
    'нанять, нанимать, нанимаю, найму, найми, наймите, набрать, набираю, набери, наберите',
    '모집, 고용',
  ),
  cues: ['build'],
  fits: (line) => (line.says('recruit') ? !line.says('build') : line.has('unit') && line.hasFormation()),
  read(line) {
    const units = line.takeCounts('unit');
    const [target, second] = line.takeFormations();
    const into = target && !second ? target.value : line.lack(phrase('melchior.one-force'));
    return { verb: 'recruit', units, into, at: 'army' in into ? line.takeOptional('place') : undefined };
  },
  write({ units, into, at }, out) {
    const what = writeCounts(out, 'unit', units);
    const where = [writeFormation(out, 'into', into), at && marked(out, 'at', writePlace(out, at))];
    return sentence(out, out.language === 'ko' ? [where, what] : [what, where]);
  },
  restate: ({ units, into, at }, { world }) =>
    phrase('melchior.said-recruit', {
      units: world.listed(units),
      force: formationName(into),
      place: optionalPlace(at),
    }),
  plan: (itinerary, { units, into, at }) => itinerary.recruit(into, units, at),
  check(action, { units, into, at }) {
    if (!covers(action.turn.world.unitsOfKind(units, 'land'), units)) refuse('melchior.not-land', {}, 'A1');
    if ('garrison' in into) recruitGarrison(action, units, into.garrison);
    else recruitArmy(action, units, into.army, at);
  },
};

function recruitGarrison({ turn, nation }: Action, units: Readonly<Counts>, city: string): void {
  const limit = turn.world.figures.garrisonIntake;
  checkGarrison(turn, nation, city);
  const isFull = turn.used(nation, 'garrisons', city) + sizeOf(units) > limit;
  if (isFull) refuse('melchior.garrison-full', { place: placeName(city), limit }, 'G2');
  purchase(turn, nation, units, turn.garrison(nation, city));
  turn.use(nation, 'garrisons', sizeOf(units), city);
  turn.station(nation, city, units);
}

function checkLevy(turn: Turn, nation: string, place: string, levied: number): void {
  if (!isMusterPlace(turn, nation, place)) refuse('melchior.no-muster', { place: placeName(place) }, 'A2');
  const [size, used] = [turn.sizeOf(place), turn.used(nation, 'levy', place)];
  if (used + levied > size) refuse('melchior.over-levy', { place: placeName(place), size, used }, 'R2');
}

function recruitArmy({ turn, nation }: Action, units: Readonly<Counts>, slot: number, at?: string): void {
  const { world } = turn;
  const key = armyKey(nation, slot);
  const army = turn.position.armies[key];
  const place = at ?? turn.ownArmy(nation, slot).at;
  if (army && army.at !== place) refuse('melchior.army-elsewhere', { army: slot, place: placeName(army.at) }, 'A2');
  // H3: mercenaries draw on a place only when they create the army.
  const levied = sizeOf(units) - (army ? sizeOf(world.hirelings(units)) : 0);
  const embarked = world.isSea(place) ? sizeOf(units) : 0;
  if (levied > 0) checkLevy(turn, nation, place, levied);
  if (embarked > 0) checkTransport(turn, nation, embarked);
  if (!army) checkSlot(turn, nation, slot);
  purchase(turn, nation, units, army?.units ?? {});
  turn.use(nation, 'levy', levied, place);
  turn.use(nation, 'transport', embarked);
  turn.enlist(key, place, units);
}
