/** What a game tells `defineGame`. */

import { z } from 'zod';
import { type Names, nameSchema } from '../../base/names.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { Audience, Resolution, RuleSet, Rules, Seat } from '../contract.ts';
import type { AnyOrder, AnySituation, Verbs } from '../orders/verbs.ts';
import type { StandingBook } from '../position/standing.ts';
import type { Account, BoardSpace } from '../views.ts';

/** A point of a simple board, as a scenario gives it. */
export const placeSchema = z.strictObject({
  name: nameSchema,
  lonlat: z.tuple([z.number(), z.number()]),
  neighbours: z.array(z.string()).default([]),
});

type BySeat = Readonly<Record<Seat, number>>;

export interface GameDefinition<Files, Options extends z.ZodObject, Game>
  extends Pick<RuleSet, 'id' | 'revision' | 'changes' | 'impliedOrders' | 'variantOption'> {
  /** Each option has a default and a `.describe()`. Default: none. */
  readonly options?: Options;
  /** The scenario's files, by name. */
  readonly scenario: z.ZodType<Files>;
  load(files: Files, options: z.output<Options>): Game;
}

type Needed = 'seats' | 'due' | 'resolve';

/** A game over one scenario. Any member of `Rules` may be given, and `defaults.ts` has those that are left out. */
export interface GameRules<Order extends AnyOrder, Situation extends AnySituation, Event, View>
  extends Pick<Rules<Situation['position'], Order, Event, View>, Needed>,
    Partial<Omit<Rules<Situation['position'], Order, Event, View>, Needed | 'names' | 'account' | 'verbs'>> {
  /** The kinds `seat`, `place` and `unit`. Holders have the seats' names, unless they are given their own. */
  readonly names: Names;
  /** By id. They give the board, and the names of the kind `place`. */
  readonly places?: Readonly<Record<string, z.output<typeof placeSchema>>>;
  /** For a board on which only seats hold anything. */
  readonly spaces?: readonly BoardSpace[];
  /** The position before anything is dealt or thrown. */
  readonly opening: Situation['position'];
  /** For positions that need only a schema, in place of `readPosition`. */
  readonly position?: z.ZodType<Situation['position']>;
  /** Asked once nobody is due, in place of `outcome`. Empty for a draw. Default: those with the highest score. */
  winners?(position: Situation['position']): readonly Seat[];

  readonly verbs: Verbs<Order, never, Situation, never>;
  /** What the verbs are handed. Default: `{ position, seat }`. */
  situation?(position: Situation['position'], seat: Seat): Situation;
  /** A position that holds only what the view shows, for the verbs' offers. Default: the view itself. */
  fromView?(view: View, seat: Seat): Situation['position'];
  /** For a position that keeps each seat's standing orders, as typed, under the key `standing`. */
  readonly standingBook?: StandingBook<Order>;

  /** The parts that are left out are empty. */
  account?(
    before: Situation['position'] | undefined,
    resolution: Resolution<Situation['position'], Event>,
    audience: Audience,
  ): Partial<Account>;
  /** Each seat's points, from a position as well as from a view. With `figures` they make the standings and sheets. */
  scores?(view: View): BySeat;
  /** At most two, so that the table fits a phone. */
  figures?(view: View): readonly (readonly [title: Phrase, bySeat: BySeat])[];
  /** By place, for the map. */
  owners?(view: View): Readonly<Record<string, Seat>>;
}

export type AnyGame = GameRules<AnyOrder, AnySituation, unknown, unknown>;
