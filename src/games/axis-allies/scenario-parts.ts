/** What the scenario files of both games have in common: ids, names, and a map whose borders must agree. */

import {
  checkMap,
  distinct,
  type Faults,
  failure,
  type Name,
  nameSchema,
  phrase,
  type Result,
  saying,
  success,
  z,
} from '../../kit/index.ts';

export const idSchema = z.string().refine((id) => /^[a-z0-9][a-z0-9_-]*$/.test(id), saying(phrase('faults.bad-id')));
export const naming = { names: nameSchema, aliases: z.array(z.string().min(1)).default([]) };

/** The keys that a space has in either game. */
export const chartedSpace = {
  id: idSchema,
  type: z.enum(['land', 'sea']),
  ...naming,
  ipc: z.int().min(0).max(999).default(0),
  neighbours: z.array(idSchema),
  lonlat: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
};
export type ChartedSpace = z.infer<z.ZodObject<typeof chartedSpace>>;

export function nameOf({ names, aliases }: { readonly names: Name; readonly aliases: readonly string[] }): Name {
  return { ...names, aliases: [...(names.aliases ?? []), ...aliases] };
}

/** Requires a territory or a sea zone of the map. */
export function mustBe(faults: Faults, type: ChartedSpace['type'], id: string, spaces: readonly ChartedSpace[]): void {
  const isOfType = spaces.some((space) => space.id === id && space.type === type);
  faults.require(isOfType, `axis-allies-faults.not-${type}`, { id });
}

export function checkChart(spaces: readonly ChartedSpace[], faults: Faults): void {
  checkMap(
    spaces.map((space, index) => ({ ...space, faults: faults.at('map', 'spaces', index) })),
    'neighbours',
  );
}

/** Each player's powers, by the number of players. */
export type SeatPlans<Power extends string> = Readonly<Record<string, readonly (readonly Power[])[]>>;

export function checkSeatPlans(plans: SeatPlans<string>, faults: Faults): void {
  for (const [players, groups] of Object.entries(plans)) {
    const plan = faults.at('powers', 'seats', players);
    plan.require(groups.length === Number(players), 'axis-allies-faults.seat-count', {
      players,
      listed: groups.length,
    });
    plan.eachOnce(distinct(groups.flat()), groups.flat());
  }
}

/** One player takes the first power, and bots the rest. */
export function seatsFor<Power extends string>(
  players: number,
  powers: readonly Power[],
  listed: SeatPlans<Power>,
): Result<readonly (readonly Power[])[]> {
  const plans: SeatPlans<Power> = { 1: [powers.slice(0, 1)], ...listed };
  const seats = plans[players];
  return seats ? success(seats) : failure(phrase('axis-allies.seating', { counts: Object.keys(plans) }));
}
