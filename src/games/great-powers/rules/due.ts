/** Who plays, who is due, what time it is, and who has won. */

import type { Calendar, Due, Outcome, Phrase, Result } from '../../../kit/index.ts';
import { distinct, failure, holderName, phrase, seatName, success } from '../../../kit/index.ts';
import type { Position, StageName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { World } from '../world/world.ts';
import { scoreOf } from './economy.ts';
import { agendaOf } from './politics/motions.ts';

export function stageName(stage: StageName): Phrase {
  return phrase(`great-powers.stage-${stage}`);
}

export function calendar({ turn, stage }: Position): Calendar {
  return { round: turn, title: phrase('great-powers.calendar', { turn, stage: stageName(stage) }) };
}

/** Every family still in is due in every stage. */
export function due(now: Situation): Due[] {
  const { stage } = now.position;
  if (stage === 'over') return [];
  const fallback = phrase(`great-powers.fallback-${stage}`);
  return now.familiesInGame.map((seat) => ({ seat, task: taskOf(now, seat), fallback, question: false }));
}

function taskOf(now: Situation, family: string): Phrase {
  const { stage } = now.position;
  const { motions, ruler, levies } = now.power(now.world.powerOf(family));
  const { treasury, hired } = now.family(family);
  const rules = ruler === family;
  if (stage === 'decisions') return phrase('great-powers.task-decisions', { treasury, rules });
  if (stage === 'actions') return phrase('great-powers.task-actions', { treasury, hired, levies: rules ? levies : 0 });
  return phrase('great-powers.task-council', { treasury, agenda: agendaOf(motions) });
}

export function outcome(now: Situation): Outcome | undefined {
  const { stage, winners } = now.position;
  if (stage !== 'over') return undefined;
  const [first] = winners;
  if (first === undefined) return { winners, credit: [], verdict: phrase('great-powers.verdict-none') };
  const credit = distinct(winners.map((family) => now.world.powerOf(family)));
  const values = { families: winners.map(seatName), powers: credit.map(holderName), score: scoreOf(now, first) };
  return { winners, credit, verdict: phrase('great-powers.verdict', values) };
}

/** Deals like cards: one to each hand in turn. */
function deal<T>(items: readonly T[], hands: number): T[][] {
  return Array.from({ length: hands }, (_, hand) => items.filter((_item, index) => index % hands === hand));
}

export function seating(world: World, players: number): Result<string[][]> {
  const most = world.families.length;
  if (!Number.isInteger(players) || players < 1 || players > most) {
    return failure(phrase('great-powers.seating', { most }));
  }
  const houses = world.powers.map((power) => [...world.familiesOf(power)]);
  // One person holding every family would have nobody to play against.
  if (players === 1) return success(houses.slice(0, 1));
  return success(players <= houses.length ? dealPowers(houses, players) : sharePowers(houses, players));
}

/** Whole powers as far as they go round, and then the families of the rest. */
function dealPowers(houses: readonly string[][], players: number): string[][] {
  const whole = houses.length - (houses.length % players);
  const spare = deal(houses.slice(whole).flat(), players);
  return deal(houses.slice(0, whole), players).map((hand, index) => [...hand.flat(), ...(spare[index] ?? [])]);
}

/** People spread evenly over the powers, and those in a power share out its families. */
function sharePowers(houses: readonly string[][], players: number): string[][] {
  const chairs = houses.flatMap((families) => families.map((_, rank) => ({ families, rank })));
  const taken = chairs.sort((a, b) => a.rank - b.rank).slice(0, players);
  return houses.flatMap((families) => deal(families, taken.filter((chair) => chair.families === families).length));
}
