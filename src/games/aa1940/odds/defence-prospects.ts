/** Q1: the odds of each answer to the defence question. They go by the seat's own view. */

import {
  countOf,
  distinct,
  type Forecast,
  forceOf,
  minus,
  notesOf,
  type Phrase,
  phrase,
  placeName,
  rankedBy,
  seatName,
  sizeOf,
  sum,
} from '../../../kit/index.ts';
import {
  casualties,
  chanceOfAtLeast,
  DIE_SIDES,
  Effort,
  expectedLosses,
  FORECAST_BATTLES,
  forcesOf,
  type HitChances,
  hitChances,
} from '../../axis-allies/index.ts';
import { TO_THE_END } from '../rules/combat/battle.ts';
import { LONG_SHOT } from '../rules/combat/fire.ts';
import { forceOfPieces, type Piece, troopsOf } from '../rules/piece.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Alert, OpenChoice } from '../rules/turn/defence/alert.ts';
import { KAMIKAZE_HIT, kamikazeTargets } from '../rules/turn/kamikazes.ts';
import { landingsOf } from '../rules/turn/landings.ts';
import { raidersIn } from '../rules/turn/raids.ts';
import { MOST_FROM_A_BASE, piecesIn } from '../rules/turn/scramble.ts';
import { troops } from '../world/names.ts';
import { DAMAGED, type Force, type Power } from '../world/pieces.ts';
import { inBrief, tenths } from './brief.ts';
import { bombLoad, gunsOn } from './forecast.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds, TRIALS } from './sea-odds.ts';

/** Of the fighters that could intercept, so many numbers are weighed besides none and all. */
const FEW_INTERCEPTORS = 3;
const TOKENS_WEIGHED = [1, 2, 3, 4, 6];

export function defenceProspects(alert: Alert, power: Power): Forecast[] {
  const open = alert.openTo(power);
  const zones = distinct(open.flatMap((choice) => (choice.verb === 'scramble' ? choice.zone : [])));
  const scrambles = zones.map((zone) => ({ zone, wings: wingsOf(alert, power, zone) }));
  const bases = distinct(open.flatMap((choice) => ('base' in choice ? choice.base : [])));
  const besieged = bases.filter((base) => alert.plan.attackingForce(base).length > 0);
  // Every battle gets the same share of the work, so that the last has its odds as well as the first.
  const battles = sum(scrambles.map(({ wings }) => wings.length)) + 2 * besieged.length;
  const effort = (): Effort => new Effort(Math.min(1, FORECAST_BATTLES / battles));
  return [
    ...scrambles.map(({ zone, wings }) => scrambleProspect(alert, zone, wings, effort)),
    ...open.flatMap((choice) => (choice.verb === 'intercept' ? interceptProspect(alert, power, choice.base) : [])),
    ...besieged.map((base) => baseProspect(alert, power, base, open, effort)),
    ...open.flatMap((choice) => (choice.verb === 'kamikaze' ? kamikazeProspect(alert.plan, choice.zone) : [])),
  ];
}

/** No aircraft, one, two and so on, up to all that the power could send to a zone; then with its friends', if more. */
function wingsOf(alert: Alert, power: Power, zone: string): Piece[][] {
  const own = rankedBy(fullWing(alert, [power], zone), ({ unit }) => Number(unit === 'fighter'));
  const joint = fullWing(alert, distinct([power, ...(alert.plan.board.position.question?.seats ?? [])]), zone);
  const wings = Array.from({ length: own.length + 1 }, (_, count) => own.slice(0, count));
  return joint.length > own.length ? [...wings, joint] : wings;
}

function fullWing(alert: Alert, powers: readonly Power[], zone: string): Piece[] {
  const wishes = powers.flatMap((power) =>
    alert
      .openTo(power)
      .flatMap((choice) => (choice.verb === 'scramble' && choice.zone === zone ? choice.base : []))
      .map((base) => ({ power, base, zone, most: MOST_FROM_A_BASE })),
  );
  return piecesIn(alert.granted(wishes, alert.standing));
}

function scrambleProspect(alert: Alert, zone: string, wings: readonly Piece[][], effort: () => Effort): Forecast {
  const { step, plan } = alert;
  const attackers = plan.attackersIn(zone);
  const ordered = piecesIn(alert.standing.filter((flight) => flight.zone === zone));
  const defenders = [...step.defendersIn(zone), ...ordered];
  const oddsWith = (wing: readonly Piece[]): Phrase => {
    if (wing.length + ordered.length === 0 && !alert.threats.battles.includes(zone))
      return phrase('aa1940-questions.no-battle');
    const fight = { attackers: forcesOf(attackers), defenders: forcesOf([...defenders, ...wing]), tactics: TO_THE_END };
    return inBrief(effort().onBattle((share) => seaOdds(step.field(zone), fight, TRIALS.answer, share)));
  };
  const landings = landingsOf(plan.landings).filter((landing) => landing.zone === zone);
  return {
    title: phrase('aa1940-questions.if-scramble', { zone: placeName(zone) }),
    notes: [
      phrase('axis-allies-questions.forces', { attackers: troopsOf(attackers), defenders: troopsOf(defenders) }),
      ...landings.map(({ place, force }) =>
        phrase('aa1940-questions.would-land', { place: placeName(place), force: troops(force) }),
      ),
      ...wings.map((wing) => withWing(wing, oddsWith(wing))),
    ],
  };
}

function withWing(wing: readonly Piece[], odds: Phrase): Phrase {
  const powers = distinct(wing.map(({ power }) => power)).map(seatName);
  return powers.length > 1
    ? phrase('aa1940-questions.with-friends', { powers, force: troopsOf(wing), odds })
    : withAircraft(forceOfPieces(wing), odds);
}

function withAircraft(force: Force, odds: Phrase): Phrase {
  return phrase('aa1940-questions.with-aircraft', { force: sizeOf(force) > 0 ? troops(force) : null, odds });
}

/** R2, R3: the raiders are taken to be lost in the default order. */
function interceptProspect(alert: Alert, power: Power, base: string): Forecast {
  const { plan } = alert;
  const raiders = forceOfPieces(raidersIn(plan, base));
  const most = sizeOf(alert.idle({ power, base }));
  const counts = distinct([...Array.from({ length: Math.min(most, FEW_INTERCEPTORS) + 1 }, (_, count) => count), most]);
  const longShots = (count: number): HitChances => hitChances([{ count, target: LONG_SHOT }]);
  const oddsWith = (fighters: number): Phrase => {
    const left = (hits: number): Force => minus(raiders, casualties(raiders, hits, plan.world.files.units.loss_order));
    const mean = (figure: (force: Force) => number): number =>
      tenths(sum(Array.from(longShots(fighters), (chance, hits) => chance * figure(left(hits)))));
    const flak = (force: Force): number => (countOf(force, ['tactical-bomber', 'bomber']) * LONG_SHOT) / DIE_SIDES;
    return phrase('aa1940-questions.raid-in-brief', {
      damage: mean(bombLoad),
      attacker: mean((force) => sizeOf(raiders) - sizeOf(force) + flak(force)),
      defender: tenths(expectedLosses(longShots(sizeOf(raiders)), fighters)),
    });
  };
  return {
    title: phrase('aa1940-questions.if-intercept', { base: placeName(base) }),
    notes: [
      phrase('aa1940-questions.raiders', { force: troops(raiders) }),
      ...counts.map((count) => withAircraft(forceOf('fighter', count), oddsWith(count))),
    ],
  };
}

/** S2, R2: aircraft that rise are missed in the battle for their own territory. */
function baseProspect(
  alert: Alert,
  power: Power,
  base: string,
  open: readonly OpenChoice[],
  effort: () => Effort,
): Forecast {
  const { plan, step, standing, threats } = alert;
  const wishes = open.flatMap((choice) =>
    'base' in choice && choice.base === base ? [{ ...choice, power, most: Infinity }] : [],
  );
  const risen = forceOfPieces(piecesIn(alert.granted(wishes, standing)));
  const ordered = forceOfPieces(piecesIn(standing.filter((flight) => flight.base === base)));
  const defenders = minus(forceOfPieces(step.defendersIn(base)), ordered);
  const attackers = forceOfPieces(plan.attackingForce(base));
  const fight = { attackers, bombarding: gunsOn(plan, base, threats.battles) };
  const oddsOf = (force: Force): Phrase =>
    inBrief(effort().onBattle((share) => landOdds(plan.world, { ...fight, defenders: force }, share).odds));
  return {
    title: phrase('aa1940-questions.base-attacked', { base: placeName(base) }),
    notes: notesOf(
      phrase('axis-allies-questions.forces', { attackers: troops(attackers), defenders: troops(defenders) }),
      phrase('aa1940-questions.if-all-stay', { odds: oddsOf(defenders) }),
      phrase('aa1940-questions.if-they-rise', { force: troops(risen), odds: oddsOf(minus(defenders, risen)) }),
      plan.troopsLandingIn(base).length > 0 && phrase('aa1940.forecast-landing'),
    ),
  };
}

/** G31, G32 */
function kamikazeProspect(plan: Plan, zone: string): Forecast {
  const left = plan.board.position.kamikaze ?? 0;
  const counts = distinct(TOKENS_WEIGHED.map((tokens) => Math.min(tokens, left)));
  const isHardy = kamikazeTargets(plan, zone).some(({ unit }) => DAMAGED[unit]);
  const chances = counts.map((tokens) => {
    const hits = hitChances([{ count: tokens, target: KAMIKAZE_HIT }]);
    const two = isHardy && tokens > 1 ? chanceOfAtLeast(hits, 2) : null;
    return phrase('aa1940-questions.with-tokens', { tokens, one: chanceOfAtLeast(hits, 1), two });
  });
  return {
    title: phrase('aa1940-questions.if-strike', { zone: placeName(zone) }),
    notes: notesOf(
      ...chances,
      isHardy && phrase('aa1940-questions.two-hits'),
      plan.isLandingZone(zone) && phrase('aa1940-questions.stops-bombardment'),
    ),
  };
}
