/** A battle's whole sum, as players check it in their own calculators (C7). */

import {
  distinct,
  heading,
  holderName,
  type Log,
  type LogLine,
  named,
  opposite,
  optionalPlace,
  type Phrase,
  phrase,
  placeName,
  ROLES,
  type Role,
  sizeOf,
  type Value,
} from '../../../kit/index.ts';
import { groundName, isLevy, type Modifier, type StackValue, type Troop } from '../rules/battle/battle.ts';
import { oddsOf } from '../rules/battle/reckoning.ts';
import type { Aftermath, BattleEvent, Peril } from '../rules/events.ts';
import { added, exact, percentOf, plain } from '../world/exact.ts';
import { NATIVES, slotOfArmy } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export function battleLog(world: World, event: BattleEvent): Log {
  const { battle, reckoning, place } = event;
  const title = phrase('melchior.log-title', {
    place: placeName(place),
    ground: groundName(battle.ground),
    weather: weatherName(event),
    winner: holderName(battle[reckoning.winner].lead),
  });
  const lines = [
    approachLine(event),
    ...weatherLines(event),
    ...ROLES.flatMap((role) => [...forceLines(world, event, role), ...sumLines(world, event, role)]),
    heading(phrase('melchior.log-outcome')),
    ...verdictLines(event),
    ...ROLES.flatMap((role) => aftermathLines(world, event, role)),
    ...event.perils.map((peril) => perilLine(world, peril)),
  ];
  return { title, place, isBattle: true, odds: oddsOf(world, battle), lines };
}

/** Text, since a plain number would be shown to three decimals only, and the sum must be checkable to the last. */
function figure(amount: number): Phrase {
  const [whole = '', decimals = ''] = exact(amount).toFixed().replace('-', '−').split('.');
  return phrase('melchior.figure', { whole, decimals });
}

function ruled(text: Phrase, ...rules: readonly string[]): LogLine {
  return { text, rules };
}

function weatherName({ reckoning: { weather } }: BattleEvent): Value {
  return weather ? named('weather', weather) : phrase('melchior.clear');
}

function approachLine({ kind, from, battle }: BattleEvent): LogLine {
  if (kind === 'hunt') return ruled(phrase('melchior.log-hunt'), 'P6');
  if (from === undefined) return ruled(phrase('melchior.log-clash'), 'X5');
  const how = { isRaid: kind === 'raid', isStorm: battle.storm, isLanding: battle.crossing === 'landing' };
  return ruled(phrase('melchior.log-approach', { from: placeName(from), ...how }), how.isRaid ? 'P3' : 'B1');
}

function weatherLines(event: BattleEvent): LogLine[] {
  const { battle, reckoning, weatherFace } = event;
  if (weatherFace === undefined) return [];
  const favoured = reckoning.favoured ? holderName(battle[reckoning.favoured].lead) : null;
  const text = phrase('melchior.log-weather', { weather: weatherName(event), favoured });
  return [{ text, dice: [{ face: weatherFace }], rules: ['B8'] }];
}

function troopName({ kind, army, nation }: Troop): Phrase {
  return phrase(`melchior.troop-${kind}`, { nation: holderName(nation), army: army ? slotOfArmy(army) : 0 });
}

function rulesOf(terms: readonly Modifier[]): string[] {
  return distinct(terms.map(({ rule }) => rule));
}

function stackLine({ unit, count, value, strength, factors, bonuses, isIdle }: StackValue): LogLine {
  const units = { units: { [unit]: count } };
  if (isIdle) return ruled(phrase('melchior.log-idle', { units }), 'B7');
  const terms = [
    ...factors.map(({ label, amount }) => phrase('melchior.log-factor', { label, amount: figure(amount) })),
    ...bonuses.map(({ label, amount }) => phrase('melchior.log-bonus', { label, amount })),
  ];
  const total = figure(plain(exact(value).times(count)));
  return { text: phrase('melchior.log-stack', { units, value: figure(value), total, strength, terms }) };
}

function forceLines(world: World, { battle }: BattleEvent, role: Role): LogLine[] {
  const { lead, leader, troops } = battle[role];
  const title = phrase(`melchior.log-${role === 'attacker' ? 'attack' : 'defence'}`, { nation: holderName(lead) });
  const listed = troops.map((troop) => ({ troop: troopName(troop), units: world.listed(troop.units) }));
  const lines = listed.map((values): LogLine => ({ text: phrase('melchior.log-troop', values) }));
  if (leader) {
    const perk = leader.perk ? named('perk', leader.perk) : null;
    lines.push(ruled(phrase('melchior.log-leader', { person: leader.person, skill: leader.skill, perk }), 'K1'));
  }
  return [heading(title), ...lines];
}

function sumLines(world: World, { battle, reckoning }: BattleEvent, role: Role): LogLine[] {
  const { stacks, front, width, percentages, percent, flats, points } = reckoning[role];
  const base = figure(reckoning[role].base);
  const lines = stacks.map(stackLine);
  if (battle[role].troops.length === 0) lines.push(ruled(phrase('melchior.log-walls-alone'), 'B6'));
  else lines.push(ruled(phrase('melchior.log-base', { base, front, width }), 'B2', battle.ground.atSea ? 'W2' : 'W1'));
  if (percentages.length > 0) {
    const terms = percentages.map(({ label, amount }) => phrase('melchior.log-percent', { label, amount }));
    const isFloor = percent === world.figures.leastPct;
    lines.push({ text: phrase('melchior.log-percentages', { terms, isFloor, percent }), rules: rulesOf(percentages) });
  }
  if (flats.length > 0) {
    const terms = flats.map(({ label, amount }) => phrase('melchior.log-bonus', { label, amount }));
    lines.push({ text: phrase('melchior.log-flats', { terms }), rules: rulesOf(flats) });
  }
  const flat = added(...flats.map(({ amount }) => amount));
  const values = { base, factor: figure(plain(percentOf(1, percent))), flat: flat === 0 ? null : figure(flat), points };
  return [...lines, ruled(phrase('melchior.log-sum', values), 'B3')];
}

function verdictLines({ battle, reckoning }: BattleEvent): LogLine[] {
  const { winner, row, pursued } = reckoning;
  const [won, lost] = [reckoning[winner].points, reckoning[opposite(winner)].points];
  const values = { nation: holderName(battle[winner].lead), won, lost };
  const hasMorale = battle[winner].morale > battle[opposite(winner)].morale;
  const verdict =
    won === lost ? phrase('melchior.log-tie', { ...values, hasMorale }) : phrase('melchior.log-verdict', values);
  const pursuit = (role: Role): LogLine =>
    ruled(phrase('melchior.log-pursuit', { nation: holderName(battle[role].lead), count: pursued[role] }), 'O3');
  const pursuits = ROLES.filter((role) => pursued[role] > 0).map(pursuit);
  return [ruled(verdict, 'C1'), ruled(phrase('melchior.log-row', row), 'C2'), ...pursuits];
}

function troopFate(world: World, troop: Troop, { killed, captured, left, retreatedTo }: Aftermath): LogLine {
  const listed = (units: Aftermath['left']): Value => (sizeOf(units) > 0 ? world.listed(units) : null);
  const isScattered = isLevy(troop);
  const text = phrase('melchior.log-losses', {
    troop: troopName(troop),
    killed: listed(killed),
    captured: isScattered ? null : listed(captured),
    scattered: isScattered ? listed(captured) : null,
    left: listed(left),
    refuge: optionalPlace(retreatedTo),
  });
  const rules = ['C3'];
  if (retreatedTo) rules.push(world.isSea(retreatedTo) ? 'F4' : 'C5');
  if (sizeOf(captured) > 0) rules.push(troop.kind === 'militia' ? 'L2' : 'C6');
  return { text, rules };
}

function aftermathLines(world: World, { battle, reckoning, aftermath }: BattleEvent, role: Role): LogLine[] {
  const { lead, troops } = battle[role];
  const lines = troops.map((troop, index) => troopFate(world, troop, aftermath[role][index] as Aftermath));
  if (lead === NATIVES) return lines;
  const xp = role === reckoning.winner ? world.figures.winnerXp : world.figures.loserXp;
  return [...lines, ruled(phrase('melchior.log-xp', { nation: holderName(lead), xp }), 'O3')];
}

function perilLine(world: World, { person, face, isCaptured }: Peril): LogLine {
  if (face === undefined) return ruled(phrase('melchior.log-taken-with-army', { person }), 'K4');
  const text = phrase('melchior.log-capture', { person, isCaptured, target: world.figures.captureFrom });
  return { text, dice: [{ face, hit: isCaptured }], rules: ['K4'] };
}
