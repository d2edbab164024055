import { distinct, Lexicon, type Part, phrase, pickOne, placeName, refuse, wordList } from '../../../../kit/index.ts';
import { type Fighter, spacesOf } from '../../position/action.ts';
import { activateFor, requireActivated, requireSuppliedUnits } from '../../rules/action/activation.ts';
import { attackerRefusal, targetRefusal } from '../../rules/combat/legality.ts';
import type { Ordered, UnitRef, Units } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import { requireOwnUnits, Stock, withoutArmysPlace } from '../../rules/stock.ts';
import { forceName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import { freeIn, pickFighters, placeChoice, spacesNamed } from '../offering.ts';
import { accepts, hasMore, readGoal, readLocatedUnits, readPlaceAfter, startingAt, startsUnits } from '../parts.ts';
import type { Cursor, Offering, Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits, writeWord } from '../writing.ts';

export const FLANKING = Lexicon.ofKeywords({
  flank: wordList(
    'flanking, flank attempt, flank attack, ( flank ), ( flanking ), ( flank attempt ), ( flank attack ), with flank',
    'with a flank, with flank attempt, with a flank attempt, with flank attack, with a flank attack, as a flank attack',
    'attempting a flank, attempting flank, attempting to flank, attempting a flank attack, attempt a flank, attempt flank',
    'attempt to flank, try a flank, try flank, try to flank, trying a flank, trying to flank',
    'с охватом, с попыткой охвата, с фланга, 측면, 측면공격 시도',
  ),
  frontal: wordList(
    'no flank, no flanking, no flank attempt, no flank attack, without a flank, without flanking, без охвата',
  ),
});

/** C1 */
export const attack: Verb<'attack'> = {
  words: {
    en: wordList(
      'attack, attacks, attacking, attacked, storm, storms, battle, combat, assault, assaults, strike, strikes, hit, hits, vs, versus',
    ),
    ru: wordList('атака, атаковать, атакую, атакует, атакуют, штурм, штурмовать, удар, бой'),
    ko: wordList('공격'),
  },
  help: phrase('paths-of-glory.help-attack'),
  read: readAttack,
  write({ target, from, units }, out) {
    if (from.length > 0) return [out.verb, target, writeWord(out, 'from'), from.join(', ')];
    return [out.verb, target, writeWord(out, 'with'), writeUnits(out, units)];
  },
  restate({ verb, target, from, units }) {
    const values = { place: placeName(target), force: restateUnits(units), from: from.map(placeName) };
    return phrase('paths-of-glory.order-attack', { ...values, isFlank: verb === 'flank' });
  },
  check: planAttack,
  offerAt(place, turn, out) {
    const parts = partsOfAttack(place, turn, (_, force) => [writeWord(out, 'with'), pickFighters(out, force, 'from')]);
    return [{ title: phrase('paths-of-glory.tap-attack'), parts: [out.verb, ...parts], opens: true }];
  },
  arrows: ({ target, from, units }, situation) =>
    [...from, ...spacesNamed(situation, units)].map((space) => [space, target]),
};

/** The target, the spaces or units that attack it, and any flank attempt, in whatever order they come. */
function readAttack(line: Cursor): Ordered<'attack'> {
  const [from, units]: [string[], UnitRef[]] = [[], []];
  let target: string | undefined;
  let isFlank = false;
  while (hasMore(line)) {
    const origin = acceptOrigin(line, from.length > 0);
    if (origin !== undefined) from.push(origin);
    else if (line.peek(FLANKING)) isFlank = line.accept(FLANKING) === 'flank';
    else if (accepts(line, 'with') || startsUnits(line)) units.push(...readAttackers(line));
    else if (target === undefined) target = readTarget(line);
    else break;
  }
  target ??= readGoal(line);
  const verb = isFlank ? 'flank' : 'attack';
  if (units.length > 0)
    return { verb, target, from: [], units: startingAt(units, from.length === 1 ? from[0] : undefined) };
  return from.length > 0
    ? { verb, target, from: distinct(from), units }
    : line.refuseNext(phrase('paths-of-glory.a-force'));
}

/** In "GE2 in Koblenz attacks Sedan" the first place is the units' own. */
function readAttackers(line: Cursor): Units {
  const units = readLocatedUnits(line);
  const start = line.at;
  const home = line.acceptWord('in', '(') ? line.accept(line.vocabulary.places) : undefined;
  line.acceptWord(')');
  if (home !== undefined && !line.done) return startingAt(units, home);
  line.at = start;
  return units;
}

function acceptOrigin(line: Cursor, isListBegun: boolean): string | undefined {
  const goesOn = isListBegun && (accepts(line, 'and') || line.words[line.at - 1]?.key === ',');
  // Korean lists its spaces with 와 or 과, and marks only the last.
  const isListed = goesOn || /.[와과]$/.test(line.next?.key ?? '');
  return readPlaceAfter(line, 'from') ?? (isListed ? line.accept(line.vocabulary.places) : undefined);
}

function readTarget(line: Cursor): string {
  line.acceptWord('on', 'against', 'target', 'vs', 'versus', 'цель', 'против');
  return readGoal(line);
}

/** A tap on the target, or on a stack that has it in reach. `withWhom` gives the rest of the line. */
export function partsOfAttack(
  place: string,
  turn: Offering,
  withWhom: (target: string, force: Fighter[]) => Part[],
): Part[] {
  const own = forceAgainst(turn, place);
  if (own.length > 0) return [place, ...withWhom(place, own)];
  // An event may have moved the stack.
  const situation = turn.plan ?? turn.situation;
  const targets = situation.occupant(place) === situation.active ? situation.world.neighbours(place) : [];
  const choices = targets.flatMap((target) => {
    const force = forceAgainst(turn, target);
    return spacesOf(force).includes(place) ? [{ ...placeChoice(target, target), next: withWhom(target, force) }] : [];
  });
  return [pickOne(phrase('kit.pick-target'), choices)];
}

/** Each unit that could still take part in an attack on a space. */
function forceAgainst(turn: Offering, target: string): Fighter[] {
  const { plan, stage } = turn;
  if (!plan || (stage !== 'ops' && stage !== 'attack')) return [];
  if (targetRefusal(plan, target) || plan.attacks.some(({ order }) => order.target === target)) return [];
  const able = [target, ...plan.world.neighbours(target)].flatMap((space) => freeIn(turn, space, 'attack'));
  return able.filter((fighter) => !attackerRefusal(plan, fighter, target));
}

/** Sets the attackers aside. The attack itself is judged once the moves are made. */
function planAttack(plan: Plan, order: Ordered<'attack'>, number: number): void {
  const { from, units } = order;
  const { isPaidFor } = plan;
  const origins = [...from, ...units.flatMap((ref) => ref.from ?? [])];
  for (const space of isPaidFor ? origins : []) requireActivated(plan, space);
  const moving = from.find((space) => plan.activations.get(space)?.purpose === 'move');
  if (moving) activateFor(plan, 'attack', moving, number);

  const force = from.length > 0 ? from.flatMap((space) => forceIn(plan, space, isPaidFor)) : forceNamed(plan, order);
  plan.stock.take(force);
  for (const space of isPaidFor ? [] : spacesOf(force)) activateFor(plan, 'attack', space, number);
  plan.attacks.push({ number, order, force });
}

/** Every supplied unit of a space, none of which may have acted unless the rest will do. */
function forceIn(plan: Plan, space: string, willRestDo: boolean): Fighter[] {
  const supplied = requireSuppliedUnits(plan, space);
  const able = (plan.stock.free.get(space) ?? []).filter((counter) => supplied.includes(counter));
  const spent = without(supplied, able);
  if (able.length === 0 || (spent.length > 0 && !willRestDo)) {
    const there = forceName(plan.start.unitsIn(space));
    refuse('paths-of-glory.attacks-twice', { unit: forceName(spent), place: placeName(space), there }, 'C1');
  }
  return able.map((counter) => ({ space, counter }));
}

function forceNamed({ world, active, stock }: Plan, { target, units }: Ordered<'attack'>): Fighter[] {
  requireOwnUnits(world, active, units);
  const spent = ['paths-of-glory.attacks-twice', 'C1'] as const;
  const refs = units.map((ref) => withoutArmysPlace(world, ref));
  const locatedRefs = refs.filter((ref) => ref.from !== undefined || world.isArmy(ref.unit));
  const located = stock.pick(locatedRefs, spent);
  // A corps that is not located can only be one that is in reach.
  const inReach = [...stock.free].filter(([space]) => space === target || world.neighbours(target).includes(space));
  const near = new Stock(world, stock.whole, inReach);
  near.take(located);
  return [...located, ...near.pick(without(refs, locatedRefs), spent)];
}
