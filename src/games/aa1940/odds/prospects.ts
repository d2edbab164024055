/** Q1: the odds of each answer to the open question. They go by the seat's own view. */

import { type Forecast, notesOf, type Odds, type Phrase, phrase, placeName, pooled, sum } from '../../../kit/index.ts';
import { DIE_SIDES, diceSoFar, Effort, FORECAST_BATTLES, forcesOf, type Submerging } from '../../axis-allies/index.ts';
import { type Field, inflict } from '../rules/combat/casualties.ts';
import { firesOf, OPPONENT, type Role } from '../rules/combat/fire.ts';
import { optionsIn, reckoningFor, reckoningOf } from '../rules/combat/losses.ts';
import { retreatChoicesIn } from '../rules/combat/retreating.ts';
import { namedPart, type Toll } from '../rules/combat/toll.ts';
import { forceOfPieces, ofType, Piece, troopsOf, without } from '../rules/piece.ts';
import type { Combat } from '../rules/turn/combat.ts';
import { alertOf } from '../rules/turn/defence/question.ts';
import { raidersIn } from '../rules/turn/raids.ts';
import { troops } from '../world/names.ts';
import type { Forces, Power } from '../world/pieces.ts';
import type { Tactics, Task, TaskOf, Threats } from '../world/written-combat.ts';
import { inBrief, tenths } from './brief.ts';
import { defenceProspects } from './defence-prospects.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds, TRIALS } from './sea-odds.ts';

const MOST_TOLLS_WEIGHED = 5;

export function prospects(combat: Combat, seat: Power): Forecast[] {
  const [task] = combat.agenda;
  if (task?.task === 'defence')
    return [...defenceProspects(alertOf(combat, task), seat), attacksOf(combat, task.threats)];
  if (task?.task === 'losses') return [lossProspect(combat, task, seat), ...diceSoFar(combat.battle.state.thrown)];
  const own = task?.task === 'retreat' ? retreatProspects(combat) : submergeProspects(combat, seat);
  return [...own, ...diceSoFar(combat.battle.state.thrown)];
}

/** What a battle would be, after one answer. */
interface Supposed {
  readonly attackers?: Forces;
  readonly defenders?: Forces;
  readonly tactics?: Partial<Tactics>;
  readonly choices?: Field['choices'];
  /** What is still to be done. Default: all that follows the question. */
  readonly tasks?: readonly Task[];
}

/** Of the current battle, fought to the end. `among` is how many such battles share the work. */
function oddsIf({ battle, agenda, step }: Combat, supposed: Supposed, among: number): Odds | undefined {
  const { field, state, sides } = battle;
  const { world, place } = field;
  const { attackers = forcesOf(sides.attack), defenders = forcesOf(sides.defence), choices = field.choices } = supposed;
  const tactics = { ...state.tactics, retreats: [], asks: false, ...supposed.tactics };
  return new Effort(Math.min(1, FORECAST_BATTLES / among)).onBattle((effort) => {
    if (world.isSea(place)) {
      const fight = { attackers, defenders, tactics, midst: { state, tasks: supposed.tasks ?? agenda.slice(1) } };
      return seaOdds({ ...field, choices }, fight, TRIALS.answer, effort);
    }
    const forces = {
      attackers: pooled(attackers),
      defenders: pooled(defenders),
      losses: choices.losses(step.mover, place),
    };
    return landOdds(world, { ...forces, keepsLand: tactics.keepsLand, shellHits: state.shellHits }, effort).odds;
  });
}

function forecastOf(title: Phrase, odds: Odds | undefined, ...notes: readonly Phrase[]): Forecast {
  return { title, odds, notes: odds ? notes : [phrase('axis-allies.odds-too-large'), ...notes] };
}

/** Q8 */
function retreatProspects(combat: Combat): Forecast[] {
  const { battle, step } = combat;
  const { sides, state } = battle;
  const leaving = battle.freeToLeave(state.tactics.ways[0]);
  const staying = without(sides.attack, leaving);
  const pips = (role: Role): number =>
    sum(firesOf(step.world, step.mover, forceOfPieces(sides[role]), role).map(({ count, target }) => count * target));
  const hits = { dealt: tenths(pips('attack') / DIE_SIDES), taken: tenths(pips('defence') / DIE_SIDES) };
  const nextRound = battle.isOver || step.world.isSea(state.place) ? [] : [phrase('aa1940-questions.next-round', hits)];
  const { ways, hasSubmarines } = retreatChoicesIn(battle);
  const [wayBack] = ways;
  const diving = hasSubmarines
    ? [forecastOf(phrase('axis-allies-questions.if-submerge'), oddsIf(combat, { tactics: { diveAfter: 0 } }, 2))]
    : [];
  const kept = notesOf(
    phrase('axis-allies-questions.you-keep', { force: troopsOf(leaving) }),
    wayBack !== undefined && phrase('aa1940-questions.way-back', { to: placeName(wayBack) }),
    staying.length > 0 && phrase('aa1940-questions.left-behind', { force: troopsOf(staying) }),
  );
  return [
    forecastOf(phrase('axis-allies-questions.if-continue'), oddsIf(combat, {}, 2), ...nextRound),
    ...diving,
    { title: phrase('axis-allies-questions.if-retreat'), notes: kept },
  ];
}

/** Q13 */
function submergeProspects(combat: Combat, seat: Power): Forecast[] {
  const { choices } = combat.step;
  const submarines = ofType(combat.battle.sides.defence, 'submarine').filter(({ power }) => power === seat);
  const oddsWith = (choice: Submerging): Odds | undefined => {
    const supposed: Field['choices'] = {
      losses: (holder, place) => choices.losses(holder, place),
      asksLosses: () => false,
      submerging: (holder) => (holder === seat ? choice : 'alone'),
    };
    return oddsIf(combat, { choices: supposed, tasks: combat.agenda }, 2);
  };
  const kept = phrase('axis-allies-questions.you-keep', { force: troopsOf(submarines) });
  return [
    forecastOf(phrase('axis-allies-questions.if-submerge'), oddsWith('always'), kept),
    forecastOf(phrase('axis-allies-questions.if-stay'), oddsWith('never')),
  ];
}

/** Q12: the default first. The other side is taken to lose its units in the default order. */
function lossProspect(combat: Combat, task: TaskOf<'losses'>, seat: Power): Forecast {
  const { battle, step } = combat;
  const own = reckoningFor(battle, task, seat);
  const theirs = reckoningOf(battle, task, OPPONENT[own.role]);
  const after = (role: Role, toll: Toll): Forces => {
    const copies = battle.sides[role].map(({ power, unit }) => new Piece(power, unit, battle.state.place));
    return forcesOf(without(copies, inflict(step.world, copies, toll).lost));
  };
  const tolls = optionsIn(battle, own).slice(0, MOST_TOLLS_WEIGHED);
  const notes = tolls.map((toll) => {
    const [mine, others] = [after(own.role, toll), after(theirs.role, theirs.byDefault)];
    const sides =
      own.role === 'attack' ? { attackers: mine, defenders: others } : { attackers: others, defenders: mine };
    return phrase('aa1940-questions.if-lose', {
      force: troops(namedPart(toll)),
      odds: inBrief(oddsIf(combat, sides, tolls.length)),
    });
  });
  return { title: phrase('aa1940-questions.if-losses'), notes };
}

/** A question comes with no map, and aircraft that rise for one battle may be missed in another. */
function attacksOf({ step, move }: Combat, { battles, raids }: Threats): Forecast {
  const { plan } = step;
  const attackOn = (id: string): Phrase =>
    phrase('aa1940-questions.attack-on', {
      place: placeName(id),
      attackers: troopsOf(plan.attackingForce(id)),
      defenders: troopsOf(step.defendersIn(id)),
    });
  const raidOn = (id: string): Phrase =>
    phrase('aa1940-questions.raid-on', { place: placeName(id), force: troopsOf(raidersIn(plan, id)) });
  return {
    title: phrase('aa1940-questions.all-attacks'),
    notes: [...raids.map(raidOn), ...[...battles, ...move.fronts].map(attackOn)],
  };
}
