/** The chances of what a combat move brings about. The defenders are taken to follow the defaults, since their orders are secret. */

import { countOf, distinct, type Forecast, notesOf, type Odds, phrase, placeName, sizeOf } from '../../../kit/index.ts';
import { DIE_SIDES, Effort, FORECAST_BATTLES, forcesOf } from '../../axis-allies/index.ts';
import type { Choices } from '../rules/choices.ts';
import { LONG_SHOT } from '../rules/combat/fire.ts';
import { forceOfPieces, type Piece } from '../rules/piece.ts';
import { batteriesIn } from '../rules/plan/bombardment.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { tacticsIn } from '../rules/plan/tactics.ts';
import { kamikazeZones } from '../rules/turn/kamikazes.ts';
import { STRATEGIC_BONUS } from '../rules/turn/raids.ts';
import { threatenedZones } from '../rules/turn/scramble.ts';
import type { Force } from '../world/pieces.ts';
import { tenths } from './brief.ts';
import { landOdds } from './land-odds.ts';
import { scrambleNotes } from './scrambles.ts';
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
    ...distinct([...outlook.battles, ...plan.landings.map(({ zone }) => zone)]).flatMap((zone) =>
      seaForecast(outlook, zone),
    ),
    ...onLand,
  ];
}

function raidForecast(plan: Plan, place: string): Forecast[] {
  const bombers = plan.pieces.own(place).filter((piece) => piece.raids && piece.unit !== 'fighter');
  if (bombers.length === 0) return [];
  const risk = LONG_SHOT / DIE_SIDES;
  const fighters = plan.board.enemyForceIn(place).fighter ?? 0;
  const [losses, damage] = [tenths(bombers.length * risk), tenths(bombLoad(forceOfPieces(bombers)))];
  const note = phrase('aa1940.forecast-raid', { losses, damage, fighters });
  return [{ title: phrase('aa1940.forecast-raid-title', { place: placeName(place) }), notes: [note] }];
}

/** R3: the damage that some raiders do on average, after flak and before the facility's limit. */
export function bombLoad(raiders: Force): number {
  const dice = (countOf(raiders, ['tactical-bomber', 'bomber']) * (DIE_SIDES + 1)) / 2;
  return (dice + STRATEGIC_BONUS * (raiders.bomber ?? 0)) * (1 - LONG_SHOT / DIE_SIDES);
}

function seaForecast({ plan, choices, battles, effort }: Outlook, zone: string): Forecast[] {
  const { world, board, mover } = plan;
  const defenders = plan.pieces.in(zone).filter((piece) => board.areEnemies(mover, piece.power) && !piece.trapped);
  const attackers = forcesOf(plan.attackersIn(zone));
  const oddsWith = (scrambled: readonly Piece[]): Odds | undefined => {
    const fight = {
      attackers,
      defenders: forcesOf([...defenders, ...scrambled]),
      tactics: { ...tacticsIn(plan, zone), asks: false },
    };
    return effort.onBattle(() => seaOdds({ world, choices, place: zone }, fight, TRIALS.report, effort));
  };
  const enemies = world.powers.filter((power) => board.areEnemies(mover, power));
  const isFought = battles.includes(zone);
  const odds = isFought ? oddsWith([]) : undefined;
  const notes = notesOf(
    isFought && !odds && phrase('axis-allies.odds-too-large'),
    ...(threatenedZones(plan, battles).has(zone) ? scrambleNotes(board, zone, enemies, oddsWith) : []),
    kamikazeZones(plan, battles).includes(zone) &&
      phrase('aa1940-questions.forecast-kamikaze', { tokens: board.position.kamikaze ?? 0 }),
  );
  return isFought || notes.length > 0
    ? [{ title: phrase('aa1940.forecast-title', { place: placeName(zone) }), odds, notes }]
    : [];
}

/** A3: the ships that would fire on a territory, if the zones off it stay as quiet as they look. */
export function gunsOn(plan: Plan, place: string, battles: readonly string[]): Force {
  const { world, board } = plan;
  const isDefended = (id: string): boolean => sizeOf(board.enemyForceIn(id)) > (board.enemyForceIn(id)['aa-gun'] ?? 0);
  const quietZones =
    plan.troopsLandingIn(place).length > 0 ? world.zonesBy(place).filter((zone) => !battles.includes(zone)) : [];
  return forceOfPieces(quietZones.flatMap((zone): Piece[] => batteriesIn(plan, zone, isDefended).get(place) ?? []));
}

function landForecast({ plan, choices, battles, effort }: Outlook, place: string): Forecast[] {
  const { world, board } = plan;
  const defenders = board.enemyForceIn(place);
  if (sizeOf(defenders) === 0) return [];
  const seaborne = plan.troopsLandingIn(place);
  const { keepsLand, retreats, asks } = tacticsIn(plan, place);
  const attackers = forceOfPieces(plan.attackingForce(place));
  const losses = choices.losses(plan.mover, place);
  const fight = { attackers, defenders, bombarding: gunsOn(plan, place, battles), keepsLand, losses };
  const chances = effort.onBattle(() => landOdds(world, fight, effort));
  const isDoubtful = chances && chances.odds.win - chances.capture >= 0.001;
  const notes = [
    ...(chances ? [] : [phrase('axis-allies.odds-too-large')]),
    ...(isDoubtful ? [phrase('aa1940.forecast-capture', { chance: chances.capture })] : []),
    ...(seaborne.length > 0 ? [phrase('aa1940.forecast-landing')] : []),
    ...(retreats.length > 0 || asks ? [phrase('aa1940.forecast-no-retreat')] : []),
  ];
  return [{ title: phrase('aa1940.forecast-title', { place: placeName(place) }), odds: chances?.odds, notes }];
}
