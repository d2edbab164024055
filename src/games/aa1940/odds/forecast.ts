/** The chances of what a combat move brings about. The defenders are taken to follow the defaults, since their orders are secret. */

import { type Forecast, type Phrase, phrase, placeName, sizeOf } from '../../../kit/index.ts';
import { DIE_SIDES, Effort, FORECAST_BATTLES, forcesOf } from '../../axis-allies/index.ts';
import type { Choices } from '../rules/choices.ts';
import { LONG_SHOT } from '../rules/combat/fire.ts';
import { forceOfPieces, ofType, type Piece, troopsOf } from '../rules/piece.ts';
import { batteriesIn } from '../rules/plan/bombardment.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { STRATEGIC_BONUS } from '../rules/turn/raids.ts';
import { readyAircraft, threatenedZones } from '../rules/turn/scramble.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds, TRIALS } from './sea-odds.ts';

/** What every battle's forecast starts from. */
interface Outlook {
  readonly plan: Plan;
  /** The mover's own. */
  readonly choices: Choices;
  /** The zones that will see a battle. */
  readonly battles: readonly string[];
  readonly effort: Effort;
}

export function forecast(plan: Plan, choices: Choices): Forecast[] {
  if (!plan.board.isCombatStep) return [];
  const outlook = { plan, choices, battles: plan.seaBattles(), effort: new Effort(FORECAST_BATTLES) };
  // Land battles are exact or not given at all, so they have the first call on the effort.
  const onLand = plan.landBattles().flatMap((place) => landForecast(outlook, place));
  return [
    ...plan.world.territories.flatMap(({ id }) => raidForecast(plan, id)),
    ...[...threatenedZones(plan, outlook.battles)].flatMap((zone) => seaForecast(outlook, zone)),
    ...onLand,
  ];
}

function raidForecast(plan: Plan, place: string): Forecast[] {
  const bombers = plan.pieces.own(place).filter((piece) => piece.raids && piece.unit !== 'fighter');
  if (bombers.length === 0) return [];
  const risk = LONG_SHOT / DIE_SIDES;
  const payload = (bombers.length * (DIE_SIDES + 1)) / 2 + STRATEGIC_BONUS * ofType(bombers, 'bomber').length;
  const fighters = plan.board.enemyForceIn(place).fighter ?? 0;
  const tenths = (figure: number): number => Math.round(figure * 10) / 10;
  const [losses, damage] = [tenths(bombers.length * risk), tenths(payload * (1 - risk))];
  const note = phrase('aa1940.forecast-raid', { losses, damage, fighters });
  return [{ title: phrase('aa1940.forecast-raid-title', { place: placeName(place) }), notes: [note] }];
}

function seaForecast({ plan, choices, battles, effort }: Outlook, zone: string): Forecast[] {
  const { world, board, mover } = plan;
  const notes = world.territoriesBy(zone).flatMap((base): Phrase[] => {
    const ready = world.powers.flatMap((power) => readyAircraft(plan, base, power));
    if (ready.length === 0) return [];
    return [phrase('aa1940.forecast-scramble', { base: placeName(base), force: troopsOf(ready) })];
  });
  const title = phrase('aa1940.forecast-title', { place: placeName(zone) });
  if (!battles.includes(zone)) return notes.length > 0 ? [{ title, notes }] : [];
  const defenders = plan.pieces.in(zone).filter((piece) => board.areEnemies(mover, piece.power) && !piece.trapped);
  const attackers = forcesOf(plan.attackersIn(zone));
  const fight = { attackers, defenders: forcesOf(defenders), tactics: plan.tacticsIn(zone) };
  const odds = effort.onBattle(() => seaOdds({ world, choices, place: zone }, fight, TRIALS.report, effort));
  return [{ title, odds, notes: odds ? notes : [...notes, phrase('axis-allies.odds-too-large')] }];
}

function landForecast({ plan, choices, battles, effort }: Outlook, place: string): Forecast[] {
  const { world, board } = plan;
  const defenders = board.enemyForceIn(place);
  if (sizeOf(defenders) === 0) return [];
  const seaborne = plan.troopsLandingIn(place);
  const isDefended = (id: string): boolean => sizeOf(board.enemyForceIn(id)) > (board.enemyForceIn(id)['aa-gun'] ?? 0);
  const quietZones = seaborne.length > 0 ? world.zonesBy(place).filter((zone) => !battles.includes(zone)) : [];
  const guns = quietZones.flatMap((zone): Piece[] => batteriesIn(plan, zone, isDefended).get(place) ?? []);
  const { keepsLand, retreats } = plan.tacticsIn(place);
  const attackers = forceOfPieces(plan.attackingForce(place));
  const losses = choices.losses(plan.mover, place);
  const fight = { attackers, defenders, bombarding: forceOfPieces(guns), keepsLand, losses };
  const chances = effort.onBattle(() => landOdds(world, fight, effort));
  const isDoubtful = chances && chances.odds.win - chances.capture >= 0.001;
  const notes = [
    ...(chances ? [] : [phrase('axis-allies.odds-too-large')]),
    ...(isDoubtful ? [phrase('aa1940.forecast-capture', { chance: chances.capture })] : []),
    ...(seaborne.length > 0 ? [phrase('aa1940.forecast-landing')] : []),
    ...(retreats.length > 0 ? [phrase('aa1940.forecast-no-retreat')] : []),
  ];
  return [{ title: phrase('aa1940.forecast-title', { place: placeName(place) }), odds: chances?.odds, notes }];
}
