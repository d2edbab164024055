/** A battle's whole sum, as players check it in their own calculators (C7). */

import { named, type Phrase, phrase, type Value } from '../../base/phrase.ts';
import type { Log, LogLine } from '../../kit/views.ts';
import { opposite, ROLES, type Role, type StackValue, type Term, type Troop } from './battle.ts';
import { totalOf } from './counts.ts';
import type { Aftermath, BattleEvent, Peril } from './events.ts';
import { exact, percentOf, plain } from './exact.ts';
import { NATIVES, slotOfArmy } from './position.ts';
import { oddsOf } from './reckoning.ts';
import { theGround, theNation, thePlace, theUnits } from './speech.ts';
import type { World } from './world.ts';

export function battleLog(world: World, event: BattleEvent): Log {
  const { battle, reckoning, place } = event;
  const title = phrase('melchior.log-title', {
    place: thePlace(place),
    ground: theGround(battle.ground),
    weather: reckoning.weather ? named('weather', reckoning.weather) : phrase('melchior.clear'),
    winner: theNation(battle[reckoning.winner].lead),
  });
  const lines = [
    ...settingLines(event),
    ...ROLES.flatMap((role) => sideLines(world, event, role)),
    { text: phrase('melchior.log-outcome'), heading: true },
    ...verdictLines(event),
    ...ROLES.flatMap((role) => aftermathLines(world, event, role)),
    ...event.perils.map((peril) => perilLine(world, peril)),
  ];
  return { title, place, isBattle: true, odds: oddsOf(world, battle), lines };
}

/** Text, since a plain number would be shown to three decimals only, and the sum must be checkable to the last. */
function figure(amount: number): Phrase {
  const [whole, decimals = ''] = exact(amount).toFixed().replace('-', '−').split('.');
  return phrase('melchior.figure', { whole, decimals });
}

function settingLines({ kind, from, battle, reckoning, weatherFace }: BattleEvent): LogLine[] {
  const lines: LogLine[] = [];
  if (from === undefined) {
    lines.push({
      text: kind === 'hunt' ? phrase('melchior.log-hunt') : phrase('melchior.log-clash'),
      rules: [kind === 'hunt' ? 'P6' : 'X5'],
    });
  } else {
    const values = {
      from: thePlace(from),
      isRaid: kind === 'raid',
      isStorm: battle.storm,
      isLanding: battle.crossing === 'landing',
    };
    lines.push({ text: phrase('melchior.log-approach', values), rules: [kind === 'raid' ? 'P3' : 'B1'] });
  }
  if (weatherFace === undefined) return lines;
  const weather = reckoning.weather ? named('weather', reckoning.weather) : phrase('melchior.clear');
  const favoured = reckoning.favoured ? theNation(battle[reckoning.favoured].lead) : null;
  return [
    ...lines,
    { text: phrase('melchior.log-weather', { weather, favoured }), dice: [{ face: weatherFace }], rules: ['B8'] },
  ];
}

function troopName({ kind, army, nation }: Troop): Phrase {
  return phrase(`melchior.troop-${kind}`, { nation: theNation(nation), army: army ? slotOfArmy(army) : 0 });
}

function rulesOf(terms: readonly Term[]): string[] {
  return [...new Set(terms.map(({ rule }) => rule))];
}

function stackLine({ unit, count, value, strength, factors, bonuses, isIdle }: StackValue): LogLine {
  const units = { units: { [unit]: count } };
  if (isIdle) return { text: phrase('melchior.log-idle', { units }), rules: ['B7'] };
  const terms = [
    ...factors.map(({ label, amount }) => phrase('melchior.log-factor', { label, amount: figure(amount) })),
    ...bonuses.map(({ label, amount }) => phrase('melchior.log-bonus', { label, amount })),
  ];
  const total = figure(plain(exact(value).times(count)));
  return { text: phrase('melchior.log-stack', { units, value: figure(value), total, strength, terms }) };
}

function sideLines(world: World, { battle, reckoning }: BattleEvent, role: Role): LogLine[] {
  const { lead, leader, troops } = battle[role];
  const { stacks, base, front, width, percentages, percent, flats, points } = reckoning[role];
  const nation = theNation(lead);
  const heading =
    role === 'attacker' ? phrase('melchior.log-attack', { nation }) : phrase('melchior.log-defence', { nation });
  const lines: LogLine[] = [{ text: heading, heading: true }];
  for (const troop of troops) {
    lines.push({
      text: phrase('melchior.log-troop', { troop: troopName(troop), units: theUnits(world, troop.units) }),
    });
  }
  if (leader) {
    const perk = leader.perk ? named('perk', leader.perk) : null;
    lines.push({
      text: phrase('melchior.log-leader', { person: leader.person, skill: leader.skill, perk }),
      rules: ['K1'],
    });
  }
  lines.push(...stacks.map(stackLine));
  if (troops.length === 0) lines.push({ text: phrase('melchior.log-walls-alone'), rules: ['B6'] });
  else
    lines.push({
      text: phrase('melchior.log-base', { base: figure(base), front, width }),
      rules: ['B2', battle.ground.atSea ? 'W2' : 'W1'],
    });
  if (percentages.length > 0) {
    const terms = percentages.map(({ label, amount }) => phrase('melchior.log-percent', { label, amount }));
    const isFloor = percent === world.figures.leastPct;
    lines.push({ text: phrase('melchior.log-percentages', { terms, isFloor, percent }), rules: rulesOf(percentages) });
  }
  if (flats.length > 0) {
    const terms = flats.map(({ label, amount }) => phrase('melchior.log-bonus', { label, amount }));
    lines.push({ text: phrase('melchior.log-flats', { terms }), rules: rulesOf(flats) });
  }
  const flat = plain(flats.reduce((sum, { amount }) => sum.plus(amount), exact(0)));
  const sum = {
    base: figure(base),
    factor: figure(plain(percentOf(1, percent))),
    flat: flat === 0 ? null : figure(flat),
    points,
  };
  return [...lines, { text: phrase('melchior.log-sum', sum), rules: ['B3'] }];
}

function verdictLines({ battle, reckoning }: BattleEvent): LogLine[] {
  const { winner, row, pursued } = reckoning;
  const [won, lost] = [reckoning[winner].points, reckoning[opposite(winner)].points];
  const values = { nation: theNation(battle[winner].lead), won, lost };
  const hasMorale = battle[winner].morale > battle[opposite(winner)].morale;
  const verdict =
    won === lost ? phrase('melchior.log-tie', { ...values, hasMorale }) : phrase('melchior.log-verdict', values);
  const pursuits = ROLES.filter((role) => pursued[role] > 0).map((role) => ({
    text: phrase('melchior.log-pursuit', { nation: theNation(battle[role].lead), count: pursued[role] }),
    rules: ['O3'],
  }));
  return [{ text: verdict, rules: ['C1'] }, { text: phrase('melchior.log-row', row), rules: ['C2'] }, ...pursuits];
}

function troopFate(world: World, troop: Troop, { killed, captured, left, retreatedTo }: Aftermath): LogLine {
  const listed = (units: Aftermath['left']): Value => (totalOf(units) > 0 ? theUnits(world, units) : null);
  const isScattered = troop.kind === 'militia' || troop.kind === 'natives';
  const text = phrase('melchior.log-losses', {
    troop: troopName(troop),
    killed: listed(killed),
    captured: isScattered ? null : listed(captured),
    scattered: isScattered ? listed(captured) : null,
    left: listed(left),
    refuge: retreatedTo ? thePlace(retreatedTo) : null,
  });
  const rules = ['C3'];
  if (retreatedTo) rules.push(world.isSea(retreatedTo) ? 'F4' : 'C5');
  if (totalOf(captured) > 0) rules.push(troop.kind === 'militia' ? 'L2' : 'C6');
  return { text, rules };
}

function aftermathLines(world: World, { battle, reckoning, aftermath }: BattleEvent, role: Role): LogLine[] {
  const { lead, troops } = battle[role];
  const lines = troops.map((troop, index) => troopFate(world, troop, aftermath[role][index] as Aftermath));
  if (lead === NATIVES) return lines;
  const xp = role === reckoning.winner ? world.figures.winnerXp : world.figures.loserXp;
  return [...lines, { text: phrase('melchior.log-xp', { nation: theNation(lead), xp }), rules: ['O3'] }];
}

function perilLine(world: World, { person, face, isCaptured }: Peril): LogLine {
  if (face === undefined) return { text: phrase('melchior.log-taken-with-army', { person }), rules: ['K4'] };
  const text = phrase('melchior.log-capture', { person, isCaptured, target: world.figures.captureFrom });
  return { text, dice: [{ face, hit: isCaptured }], rules: ['K4'] };
}
