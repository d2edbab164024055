import {
  heading,
  holderName,
  type Log,
  type LogLine,
  minus,
  only,
  opposite,
  type Phrase,
  phrase,
  placeName,
  ROLES,
  type Role,
  seatName,
  sizeOf,
} from '../../../kit/index.ts';
import { battleOdds, type Clash, combatPower, seaOdds } from '../rules/combat.ts';
import type { Battle, SeaBattle } from '../rules/events.ts';
import { armyName, troops } from '../world/names.ts';
import { type Force, inTenths, TROOPS } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';

function combatantName({ engagement, ...commands }: Battle, side: Role): Phrase {
  const command = commands[side];
  if (!command) return phrase('great-powers.side-natives', { power: holderName(engagement[side].holder) });
  return phrase('great-powers.side-army', { army: armyName(command.army), family: seatName(command.commander) });
}

export function battleLog(tables: Tables, battle: Battle): Log {
  const { place, from, engagement, result } = battle;
  const winner = holderName(engagement[result.winner].holder);
  return {
    title: phrase('great-powers.battle-title', { place: placeName(place), winner }),
    place,
    isBattle: true,
    odds: battleOdds(tables, engagement),
    lines: [
      heading(phrase('great-powers.battle-attack', { side: combatantName(battle, 'attacker'), from: placeName(from) })),
      ...strengthLines(tables, battle, 'attacker'),
      heading(phrase('great-powers.battle-defence', { side: combatantName(battle, 'defender') })),
      ...strengthLines(tables, battle, 'defender'),
      heading(phrase('great-powers.battle-outcome')),
      ratioLine(result),
      ...ROLES.map((side) => lossLine(battle, side)),
      ...retreatLines(battle),
    ],
  };
}

function strengthLines(tables: Tables, { engagement, rolls, result }: Battle, side: Role): LogLine[] {
  const { units, ratings } = engagement[side];
  const parts = TROOPS.toReversed()
    .filter((troop) => units[troop])
    .map((troop) =>
      phrase('great-powers.battle-part', { units: troops(only(units, [troop])), rating: ratings[troop] }),
    );
  const power = combatPower(engagement[side]);
  const penalty = side === 'attacker' && engagement.isLanding ? tables.landingPenalty : 0;
  const roll = rolls[side];
  const text = phrase('great-powers.battle-strength', { power, penalty, roll, strength: result.strengths[side] });
  return [
    { text: phrase('great-powers.battle-power', { parts, power }), rules: ['A7'] },
    { text, rules: penalty ? ['B1', 'B2'] : ['B1'], dice: [{ face: roll }] },
  ];
}

function ratioLine(result: Clash): LogLine {
  const winner = result.strengths[result.winner];
  const loser = result.strengths[opposite(result.winner)];
  // Rounded down, so that the figure shown never lies in a higher column than the true one.
  const ratio = loser > 0 ? Math.floor((inTenths(winner) * 100) / inTenths(loser)) / 100 : undefined;
  const text = phrase('great-powers.battle-ratio', { winner, loser, ratio, tie: winner === loser });
  return { text, rules: ['B1', 'B3', 'B4'] };
}

function survivors({ engagement, fallen }: Battle, side: Role): Force {
  return minus(engagement[side].units, fallen[side]);
}

function lossLine(battle: Battle, side: Role): LogLine {
  const [fallen, left] = [battle.fallen[side], survivors(battle, side)].map((each) => sizeOf(each) > 0 && troops(each));
  const text = phrase('great-powers.battle-losses', { side: combatantName(battle, side), fallen, left });
  return { text, rules: ['B4', battle[side] ? 'B5' : 'B8'] };
}

function retreatLines(battle: Battle): LogLine[] {
  const { result, retreat, refuges, engagement } = battle;
  const loser = opposite(result.winner);
  const command = battle[loser];
  if (!command || sizeOf(survivors(battle, loser)) === 0) return [];
  const army = armyName(command.army);
  const rules = ['B6', loser === 'attacker' ? 'B9' : 'B7'];
  if (retreat) {
    const choices = refuges?.map(placeName);
    const text = phrase('great-powers.battle-retreat', { army, place: placeName(retreat), choices });
    return [{ text, rules, dice: refuges && [{ face: refuges.indexOf(retreat) + 1 }] }];
  }
  const isAtSea = loser === 'attacker' && engagement.isLanding;
  if (isAtSea) return [{ text: phrase('great-powers.battle-landing-lost', { army }), rules: ['M7'] }];
  return [{ text: phrase('great-powers.battle-cornered', { army }), rules }];
}

export function seaBattleLog(tables: Tables, { place, powers, squadrons, rolls, result }: SeaBattle): Log {
  const sides = ROLES.map((side) => ({
    power: holderName(powers[side]),
    attacks: side === 'attacker',
    count: squadrons[side],
    roll: rolls[side],
    strength: result.strengths[side],
    sunk: result.losses[side],
    left: squadrons[side] - result.losses[side],
  }));
  const rules = ['N3'];
  return {
    title: phrase('great-powers.battle-title', { place: placeName(place), winner: holderName(powers[result.winner]) }),
    place,
    isBattle: true,
    odds: seaOdds(tables, squadrons),
    lines: [
      ...sides.map((side) => ({ text: phrase('great-powers.sea-strength', side), rules, dice: [{ face: side.roll }] })),
      ...sides.map((side) => ({ text: phrase('great-powers.sea-losses', side), rules })),
    ],
  };
}
