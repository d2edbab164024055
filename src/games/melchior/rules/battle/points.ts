/** One side's battle points, term by term (B2 to B7, W1, W2, F5). */

import { type Big, type ByRole, named, only, opposite, type Phrase, phrase, type Role } from '../../../../kit/index.ts';
import { type Amount, added, exact, exactSum, exactWorth, percentOf, plain, toHundredths } from '../../world/exact.ts';
import { ARMS } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Battle, Modifier, StackValue, Tally, Troop } from './battle.ts';
import { type ActiveTactic, countAll, countArm, countWarships } from './tactics.ts';

/** A battle as one side meets it. */
interface Stance {
  readonly world: World;
  readonly battle: Battle;
  readonly role: Role;
  readonly tactics: ByRole<readonly ActiveTactic[]>;
  /** The weather that touches this side. */
  readonly weather?: string;
}

export function tallyOf(stance: Stance): Tally {
  const { world, battle, role } = stance;
  const side = battle[role];
  const stacks = side.troops.flatMap((troop) => valueStacks(stance, troop));
  const base = exactSum(stacks.map(({ count, value }) => exact(value).times(count)));
  const front = battle.ground.atSea ? countWarships(world, side) : countAll(world, side);
  const width = frontWidth(stance);
  const crowding = exact(Math.max(front, width)).minus(width);
  const percentages = telling([
    ...commandPercentages(stance),
    ...(battle.ground.atSea ? [] : landPercentages(stance)),
    term('W1', phrase('melchior.term-width'), crowding.times(world.figures.crowdingPct)),
    term('E4', phrase('melchior.term-unpaid'), side.unpaid ? world.figures.unpaidPct : 0),
  ]);
  const percent = Math.max(world.figures.leastPct, plain(sumOfTerms(percentages).plus(100)));
  const flats = telling(role === 'attacker' ? escortFlat(stance) : defenceFlats(stance));
  const points = toHundredths(percentOf(base, percent).plus(sumOfTerms(flats)));
  return { stacks, base: plain(base), front, width, percentages, percent, flats, points };
}

function term(rule: string, label: Phrase, amount: Amount = 0): Modifier {
  return { rule, label, amount: plain(amount) };
}

function telling(terms: readonly Modifier[]): Modifier[] {
  return terms.filter(({ amount }) => amount !== 0);
}

function sumOfTerms(terms: readonly Modifier[]): Big {
  return exactSum(terms.map(({ amount }) => amount));
}

function ownTrick(kind: 'perk' | 'tactic', id = ''): Phrase {
  return phrase('melchior.term-own', { name: named(kind, id) });
}

function enemyTrick(kind: 'perk' | 'tactic', id = ''): Phrase {
  return phrase('melchior.term-enemy', { name: named(kind, id) });
}

function valueStacks(stance: Stance, troop: Troop): StackValue[] {
  const { world, battle, role } = stance;
  const isSiege = role === 'attacker' && (battle.storm || battle.forts.length > 0);
  return Object.entries(only(troop.units, world.unitOrder)).map(([unit, count = 0]) => {
    const strength = strengthOf(world, troop, unit);
    const factors = factorsOf(stance, troop, unit);
    const bonuses = telling(bonusesOf(stance, world.kinOf(unit)));
    const multiplied = factors.reduce((product, { amount }) => product.times(amount), exact(strength));
    const isIdle = world.unit(world.kinOf(unit)).siege && !isSiege;
    const value = isIdle ? 0 : Math.max(0, plain(multiplied.plus(sumOfTerms(bonuses))));
    return { nation: troop.nation, unit, count, value, strength, factors, bonuses, isIdle };
  });
}

export function strengthOf(world: World, { strengthBonus }: Pick<Troop, 'strengthBonus'>, unit: string): number {
  const bonus = world.isMercenary(unit) ? 0 : (strengthBonus[unit] ?? 0);
  return added(world.unit(unit).strength, bonus);
}

function factorsOf({ world, battle }: Stance, troop: Troop, unit: string): Modifier[] {
  const isShip = world.unit(unit).kind === 'warship';
  const org = isShip ? troop.navalOrg : troop.org;
  const afloat = troop.nordic ? world.figures.nordicAfloatPct : world.figures.afloatPct;
  const factors = [
    term('O1', phrase('melchior.term-org'), world.isMercenary(unit) ? 1 : org),
    term('F5', phrase('melchior.term-afloat'), battle.ground.atSea && !isShip ? percentOf(1, afloat) : 1),
  ];
  return factors.filter(({ amount }) => amount !== 1);
}

function bonusesOf({ world, battle, role, tactics, weather }: Stance, kin: string): Modifier[] {
  const type = world.unit(kin);
  const perk = battle[role].leader?.perk;
  const byTerrain = role === 'attacker' ? type.attack : type.defence;
  const byWeather = weather === undefined ? {} : world.tables.weather[weather]?.units;
  return [
    term('B2', phrase('melchior.term-terrain'), battle.ground.atSea ? 0 : byTerrain[battle.ground.terrain]),
    term('B8', phrase('melchior.term-weather'), byWeather?.[kin]),
    ...type.arms.map((arm) => term('K1', ownTrick('perk', perk), world.perk(perk)?.armBonus[arm])),
    ...tactics[role].map(({ id, unitBonus }) => term('O3', ownTrick('tactic', id), unitBonus[kin])),
  ];
}

function frontWidth({ world, battle, role }: Stance): number {
  const { widthBonus, leader } = battle[role];
  const factor = battle.storm && role === 'attacker' ? world.figures.stormWidthFactor : 1;
  return Math.max(0, added(battle.ground.width * factor, widthBonus, world.perk(leader?.perk)?.width ?? 0));
}

function commandPercentages({ world, battle, role, tactics }: Stance): Modifier[] {
  const { leader } = battle[role];
  const enemyPerk = battle[opposite(role)].leader?.perk;
  const perk = world.perk(leader?.perk);
  const { skillPct, unskilledPct } = world.figures;
  const skill = leader && (leader.skill ? exact(skillPct).times(leader.skill) : unskilledPct);
  return [
    term('K1', phrase('melchior.term-commander'), skill),
    term('K1', ownTrick('perk', leader?.perk), role === 'attacker' ? perk?.attackPct : perk?.defencePct),
    term('K1', enemyTrick('perk', enemyPerk), world.perk(enemyPerk)?.enemyPct),
    ...tactics[role].map(({ id, pct }) => term('O3', ownTrick('tactic', id), pct)),
    ...tactics[opposite(role)].map(({ id, enemyPct }) => term('O3', enemyTrick('tactic', id), enemyPct)),
  ];
}

function landPercentages({ world, battle, role }: Stance): Modifier[] {
  const { figures } = world;
  const side = battle[role];
  const total = countAll(world, side);
  const share = percentOf(total, figures.combinedArmsShare);
  const isCombined = total > 0 && ARMS.every((arm) => share.lte(countArm(world, side, arm)));
  const supply = Math.max(figures.worstSupplyPct, plain(exact(figures.supplyPct).times(side.beyondSupply)));
  const terms = [
    term('B5', phrase('melchior.term-combined'), isCombined ? figures.combinedArmsPct : 0),
    term('U2', phrase('melchior.term-supply'), supply),
  ];
  if (role === 'defender') return terms;
  const { crossing } = battle;
  return [
    ...terms,
    term('U4', phrase('melchior.term-desert'), battle.fromDesert && side.beyondSupply > 0 ? figures.desertPct : 0),
    term('B4', phrase('melchior.term-river'), crossing === 'river' ? figures.crossingPct : 0),
    term('B4', phrase('melchior.term-strait'), crossing === 'strait' ? figures.crossingPct : 0),
    term('B4', phrase('melchior.term-landing'), crossing === 'landing' ? figures.landingPct : 0),
    term('X3', phrase('melchior.term-blockade'), battle.blockade ? figures.blockadePct : 0),
  ];
}

function escortFlat({ world, battle: { escort } }: Stance): Modifier[] {
  if (!escort) return [];
  const ships = exactWorth(escort.units, (unit) => strengthOf(world, escort, unit));
  return [term('X2', phrase('melchior.term-escort'), ships.times(escort.navalOrg))];
}

function defenceFlats({ world, battle, tactics }: Stance): Modifier[] {
  const perk = battle.defender.leader?.perk;
  const forts = battle.forts.map((id) =>
    term('B6', phrase('melchior.term-fort', { name: named('building', id) }), world.building(id).fort),
  );
  if (forts.length > 0) forts.push(term('K1', ownTrick('perk', perk), world.perk(perk)?.fort));
  for (const { id, enemyFortCut } of tactics.attacker) {
    forts.push(term('O3', enemyTrick('tactic', id), percentOf(sumOfTerms(forts), -enemyFortCut)));
  }
  return [term('B6', phrase('melchior.term-terrain'), battle.naturalDefence), ...forts];
}
