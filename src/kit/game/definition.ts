/** What a game tells `defineGame`. */

import type { z } from 'zod';
import type { Names } from '../../base/names.ts';
import type { Audience, Resolution, RuleSet, Rules, Seat } from '../contract.ts';
import type { AnyOrder, AnySituation, Verbs } from '../orders/verbs.ts';
import type { StandingBook } from '../position/standing.ts';
import type { Account, BoardSpace } from '../views.ts';

export interface GameDefinition<Files, Options extends z.ZodObject, Game>
  extends Pick<RuleSet, 'id' | 'revision' | 'changes'> {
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
  /** For a board on which only seats hold anything. */
  readonly spaces?: readonly BoardSpace[];
  /** The position before anything is dealt or thrown. */
  readonly opening: Situation['position'];
  /** For positions that need only a schema, in place of `readPosition`. */
  readonly position?: z.ZodType<Situation['position']>;
  /** Nothing until the game ends, and then empty for a draw. It serves in place of `outcome`. */
  winners?(position: Situation['position']): readonly Seat[] | undefined;

  readonly verbs: Verbs<Order, never, Situation, never>;
  /** What the verbs are handed. Default: `{ position, seat }`. */
  situation?(position: Situation['position'], seat: Seat): Situation;
  /** For a position that keeps each seat's standing orders, as typed, under the key `standing`. */
  readonly standingBook?: StandingBook<Order>;

  /** The parts that are left out are empty. */
  account?(
    before: Situation['position'] | undefined,
    resolution: Resolution<Situation['position'], Event>,
    audience: Audience,
  ): Partial<Account>;
}
