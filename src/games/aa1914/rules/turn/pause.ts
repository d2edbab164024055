/** Q2, Q18: writes a turn that has stopped for a question into its position, and takes it up again from there. */

import { byKey, type Dice, existing, type Seat } from '../../../../kit/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Position } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import type { Hold, Intent, QuestionKind } from '../../world/written-combat.ts';
import type { Choices } from '../choices.ts';
import { Plan } from '../plan/plan.ts';
import { type Passenger, type Transport, transportsOnBoard } from '../plan/transport.ts';
import { stowCargo } from './movement.ts';
import { SeaCombat } from './sea-battle.ts';
import { Turn } from './turn.ts';

/** Stands for any line of a mail that an earlier step took. */
const line = 0;

export function pause(combat: SeaCombat, seats: readonly Seat[]): Position {
  const { turn, agenda, battle } = combat;
  combat.suspend();
  stowCargo(turn);
  const question = { kind: agenda[0]?.task as QuestionKind, seats, place: battle.zone };
  turn.now.set({ question, combat: { agenda, battle, fought: [...turn.battlefields], intent: intentOf(turn) } });
  return turn.now.position;
}

function intentOf({ plan, start, places, aborted }: Turn): Intent {
  const landings = plan.landings().map(({ zone, to }) => ({ zone, to }));
  const isByABeach = ({ zone, cargo }: Transport): boolean =>
    cargo.length > 0 && landings.some((each) => each.zone === zone);
  return {
    began: byKey(places, (id) => {
      const { owner, mobilised, units } = start.at(id);
      return { owner, mobilised, units };
    }),
    attacks: [...plan.attacks.keys()],
    landings,
    holds: plan.transports.filter(isByABeach).map(holdOf),
    aborted: [...aborted],
    flights: plan.marches.filter(({ units }) => units.fighter).map(({ path, units }) => ({ path, units })),
    placements: plan.placements.map(({ place, units }) => ({ place, units })),
    picks: plan.picks.map(({ verb, power, place }) => ({ verb, power, ...(place && { place }) })),
  };
}

function holdOf({ owner, zone, landsIn, cargo }: Transport): Hold {
  const aboard = cargo.map(({ power, unit, landingLine }) => ({ power, unit, lands: landingLine !== undefined }));
  return { owner, zone, ...(landsIn && { landsIn }), cargo: aboard };
}

export function resume(paused: Situation, choices: Choices, dice: Dice): SeaCombat {
  const { question: _, combat, ...position } = paused.position;
  const { agenda, battle, fought, intent } = existing(combat, 'combat');
  const now = new Draft(paused.world, position);
  const turn = new Turn(planOf(now, intent), choices, dice, { now, places: Object.keys(intent.began) });
  for (const zone of fought) turn.battlefields.add(zone);
  for (const place of intent.aborted) turn.aborted.add(place);
  return new SeaCombat(turn, [...agenda], battle);
}

/** A plan with all that the rest of the turn reads. */
function planOf(now: Situation, intent: Intent): Plan {
  const start = new Draft(now.world, now.position);
  for (const [id, state] of Object.entries(intent.began)) start.change(id, state);
  const plan = new Plan({ repairs: [], provokesAmerica: false, start });
  for (const place of intent.attacks) plan.attacks.set(place, { line, tactics: {} });
  for (const { zone, to } of intent.landings) plan.orderLanding(zone, to);
  plan.transports = transportsOf(now, intent.holds);
  plan.marches.push(...intent.flights.map((flight) => ({ ...flight, line })));
  plan.placements.push(...intent.placements.map((placement) => ({ ...placement, line })));
  plan.picks.push(...intent.picks.map((pick) => ({ ...pick, line })));
  return plan;
}

/** The board's own, each with the orders of the hold that has its cargo. So one that a moderator has changed lands nothing. */
function transportsOf(now: Situation, holds: readonly Hold[]): Transport[] {
  const transports = transportsOnBoard(now);
  const unmatched = new Set(transports);
  const manifest = (cargo: readonly Pick<Passenger, 'power' | 'unit'>[]): string =>
    cargo
      .map(({ power, unit }) => `${power} ${unit}`)
      .sort()
      .join();
  for (const { owner, zone, landsIn, cargo } of holds) {
    const isIt = (each: Transport): boolean =>
      each.owner === owner && each.zone === zone && manifest(each.cargo) === manifest(cargo);
    const transport = [...unmatched].find(isIt);
    if (!transport) continue;
    unmatched.delete(transport);
    transport.landsIn = landsIn;
    transport.cargo = cargo.map(({ power, unit, lands }) => ({ power, unit, landingLine: lands ? line : undefined }));
  }
  return transports;
}
