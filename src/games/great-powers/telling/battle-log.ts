import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Log, LogLine } from '../../../kit/views.ts';
import { battleOdds, otherSide, type Side, seaOdds } from '../combat.ts';
import type { Battle, Command, SeaBattle } from '../events.ts';
import { combatPower, type Force, sizeOf, TROOPS, withoutUnits } from '../forces.ts';
import { armyName, familyName, placeName, powerName, unitList } from '../mentions.ts';
import type { Tables } from '../tables.ts';

export function logLine(code: string, rules: readonly string[], values?: Phrase['values']): LogLine {
  return { text: phrase(code, values), rules };
}

function sideName(force: Force, command: Command | undefined): Phrase {
  if (!command) return phrase('great-powers.side-natives', { power: powerName(force.holder) });
  return phrase('great-powers.side-army', { army: armyName(command.army), family: familyName(command.commander) });
}

export function battleLog(tables: Tables, battle: Battle): Log {
  const { engagement, result } = battle;
  const place = placeName(battle.place);
  const winner = result.strengths[result.winner];
  const loser = result.strengths[otherSide(result.winner)];
  // Rounded down, so that the figure shown never lies in a higher column than the true one.
  const ratio = loser > 0 ? Math.floor((Math.round(winner * 10) * 100) / Math.round(loser * 10)) / 100 : undefined;
  return {
    title: phrase('great-powers.battle-title', { place, winner: powerName(engagement[result.winner].holder) }),
    place: battle.place,
    isBattle: true,
    odds: battleOdds(tables, engagement),
    lines: [
      {
        text: phrase('great-powers.battle-attack', {
          side: sideName(engagement.attacker, battle.attacker),
          from: placeName(battle.from),
        }),
        heading: true,
      },
      ...strengthLines(tables, battle, 'attacker'),
      {
        text: phrase('great-powers.battle-defence', { side: sideName(engagement.defender, battle.defender) }),
        heading: true,
      },
      ...strengthLines(tables, battle, 'defender'),
      { text: phrase('great-powers.battle-outcome'), heading: true },
      logLine('great-powers.battle-ratio', ['B1', 'B3', 'B4'], { winner, loser, ratio, tie: winner === loser }),
      lossLine(battle, 'attacker'),
      lossLine(battle, 'defender'),
      ...retreatLines(battle),
    ],
  };
}

function strengthLines(tables: Tables, { engagement, rolls, result }: Battle, side: Side): LogLine[] {
  const force = engagement[side];
  const parts = TROOPS.toReversed()
    .filter((troop) => force.units[troop])
    .map((troop) =>
      phrase('great-powers.battle-part', {
        units: unitList({ [troop]: force.units[troop] }),
        rating: force.ratings[troop],
      }),
    );
  const power = combatPower(force);
  const penalty = side === 'attacker' && engagement.isLanding ? tables.landingPenalty : 0;
  const sum = { power, penalty, roll: rolls[side], strength: result.strengths[side] };
  return [
    logLine('great-powers.battle-power', ['A7'], { parts, power }),
    { ...logLine('great-powers.battle-strength', penalty ? ['B1', 'B2'] : ['B1'], sum), dice: [{ face: rolls[side] }] },
  ];
}

function survivors({ engagement, fallen }: Battle, side: Side): Force['units'] {
  return withoutUnits(engagement[side].units, fallen[side]);
}

function lossLine(battle: Battle, side: Side): LogLine {
  const left = survivors(battle, side);
  const fallen = battle.fallen[side];
  return logLine('great-powers.battle-losses', battle[side] ? ['B4', 'B5'] : ['B4', 'B8'], {
    side: sideName(battle.engagement[side], battle[side]),
    fallen: sizeOf(fallen) > 0 ? unitList(fallen) : undefined,
    left: sizeOf(left) > 0 ? unitList(left) : undefined,
  });
}

function retreatLines(battle: Battle): LogLine[] {
  const loser = otherSide(battle.result.winner);
  const command = battle[loser];
  if (!command || sizeOf(survivors(battle, loser)) === 0) return [];
  const army = armyName(command.army);
  const rules = loser === 'attacker' ? ['B6', 'B9'] : ['B6', 'B7'];
  const { retreat, refuges } = battle;
  if (!retreat) {
    const isAtSea = loser === 'attacker' && battle.engagement.isLanding;
    return [
      isAtSea
        ? logLine('great-powers.battle-landing-lost', ['M7'], { army })
        : logLine('great-powers.battle-cornered', rules, { army }),
    ];
  }
  const line = logLine('great-powers.battle-retreat', rules, {
    army,
    place: placeName(retreat),
    choices: refuges?.map(placeName),
  });
  return [refuges ? { ...line, dice: [{ face: refuges.indexOf(retreat) + 1 }] } : line];
}

export function seaBattleLog(tables: Tables, { place, powers, squadrons, rolls, result }: SeaBattle): Log {
  const sides = ['attacker', 'defender'] as const;
  const valuesOf = (side: Side): Phrase['values'] => ({
    power: powerName(powers[side]),
    attacks: side === 'attacker',
    count: squadrons[side],
    roll: rolls[side],
    strength: result.strengths[side],
    sunk: result.losses[side],
    left: squadrons[side] - result.losses[side],
  });
  return {
    title: phrase('great-powers.battle-title', { place: placeName(place), winner: powerName(powers[result.winner]) }),
    place,
    isBattle: true,
    odds: seaOdds(tables, squadrons),
    lines: [
      ...sides.map((side) => ({
        ...logLine('great-powers.sea-strength', ['N3'], valuesOf(side)),
        dice: [{ face: rolls[side] }],
      })),
      ...sides.map((side) => logLine('great-powers.sea-losses', ['N3'], valuesOf(side))),
    ],
  };
}
