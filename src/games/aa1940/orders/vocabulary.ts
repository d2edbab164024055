/** The words that more than one verb reads. A verb's own are in its file. */

import {
  type Verb as AnyVerb,
  byId,
  existing,
  idsOf,
  Lexicon,
  mapValues,
  type Name,
  type OrderOf,
  oncePer,
  type Reader,
  spellings,
  wordList,
} from '../../../kit/index.ts';
import { type BaseOffering, powerLexicon, slangFor, unitLexicon } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Bid } from '../rules/bid.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Combat } from '../rules/turn/combat.ts';
import type { DefenceAnswer } from '../rules/turn/defence/answer.ts';
import type { Economy } from '../world/economies.ts';
import { BOARD_NAMES } from '../world/names.ts';
import {
  type BoardId,
  FACILITIES,
  GOODS,
  type Good,
  type Holder,
  type Power,
  type Target,
  targetOf,
} from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { QuestionKind } from '../world/written-combat.ts';
import { placeLexicon } from './place-slang.ts';

/** The forums' mIC and MIC differ only by case, so they say no more than IC. */
export const FACTORY_WORDS = ['завод', '공장', 'factory', 'factories', 'ic', 'mic', 'industrial complex'] as const;

export interface Words {
  readonly units: Lexicon<Good>;
  readonly places: Lexicon<string>;
  readonly powers: Lexicon<Power>;
  readonly targets: Lexicon<Target>;
  /** By its power's name, its own, or its board's (G23). */
  readonly treasuries: Lexicon<string>;
  ownerOf(treasury: string): Power;
  readonly exiles: Lexicon<Holder>;
  /** The powers and the exiles, whom talk may name too. */
  readonly seats: Lexicon<Holder>;
  /** G24: the boards, and the economies named after them. A game in Europe alone has none. */
  readonly boards: Lexicon<BoardId>;
  /** The same, and the economies' capitals. */
  readonly economies: Lexicon<BoardId>;
}

export const wordsOf = oncePer((world: World): Words => {
  const { names, powers, exiles } = world;
  const facilities = FACILITIES.map(
    (each) => [targetOf(each), [...spellings(each, names.unit[each]), ...slangFor(each)]] as const,
  );
  return {
    units: unitLexicon(GOODS, names.unit),
    places: placeLexicon(names.place),
    powers: powerLexicon(powers, seatNames(world)),
    targets: new Lexicon<Target>([['factory', FACTORY_WORDS], ...facilities]),
    treasuries: treasuriesOf(world),
    ownerOf: (treasury) => world.economy(treasury).power,
    exiles: powerLexicon(idsOf(exiles), names.holder ?? {}),
    seats: powerLexicon([...powers, ...idsOf(exiles)], { ...names.holder, ...seatNames(world) }),
    boards: byBoard(world, boardSpellings),
    economies: byBoard(world, economySpellings),
  };
});

/** An economy's name, such as TripleA's "UK_Pacific", is its power's too. */
function seatNames({ names, economies }: World): Record<Power, Name> {
  return mapValues(names.seat, (name, power) => {
    const halves = economies.filter((economy) => economy.power === power && economy.board);
    return {
      ...name,
      aliases: [...(name.aliases ?? []), ...halves.flatMap(({ id }) => names.economy?.[id]?.en ?? [])],
    };
  });
}

function byBoard(world: World, spell: (world: World, economy: Economy) => string[]): Lexicon<BoardId> {
  return new Lexicon(
    world.economies.flatMap((economy) => (economy.board ? [[economy.board, spell(world, economy)]] : [])),
  );
}

const BOARD_SLANG = {
  europe: wordList(
    'european, uke, uk eu, uk euro, atlantic, европейский, Атлантика, 유럽용, 유럽 경제, 유럽 경제권, 대서양',
  ),
  pacific: wordList('pac, ukp, uk pac, asia, тихоокеанский, Азия, 태평양용, 태평양 경제, 태평양 경제권, 아시아'),
};

/** Its board's names and its own, where it is one of two. */
function boardSpellings({ names }: World, { id, board }: Economy): string[] {
  if (!board) return [];
  const own = existing(names.economy?.[id], id);
  return [...spellings(board, BOARD_NAMES[board]), ...spellings(board, own), ...BOARD_SLANG[board]];
}

function economySpellings(world: World, economy: Economy): string[] {
  const { board, capital } = economy;
  const seat = board && capital ? spellings(capital, existing(world.names.place[capital], capital)) : [];
  return [...boardSpellings(world, economy), ...seat];
}

function treasuriesOf(world: World): Lexicon<string> {
  const { economies, names } = world;
  const nameOf = (economy: Economy): Name => {
    const { id } = economy;
    const name = names.seat[id] ?? existing(names.economy?.[id], id);
    return { ...name, aliases: [...(name.aliases ?? []), ...economySpellings(world, economy)] };
  };
  return powerLexicon(idsOf(economies), byId(economies, nameOf));
}

export type Cursor = Reader<
  Words & {
    readonly verbs: Lexicon<Order['verb']>;
    /** The question that the writer is asked, whose answers have forms of their own. */
    readonly asked?: QuestionKind;
  }
>;

/** The question that a seat has yet to answer. */
export interface Asked {
  readonly kind: QuestionKind;
  readonly combat: Combat;
  /** The lines so far, for the defence question. */
  readonly defence?: DefenceAnswer;
}

export type Offering = BaseOffering<Situation, Order, Plan> & {
  /** Where one more order would leave things. */
  after(order: Order): Plan;
  /** The plan has all that could have been bought above `noncombat`, though the draft has bought nothing. */
  readonly supposesPurchases?: boolean;
  /** Where the draft leaves the bid, for the seat that is to place it. */
  readonly bid?: Bid;
  readonly asked?: Asked;
};
export type Verb<Name extends Order['verb']> = AnyVerb<OrderOf<Order, Name>, Cursor, Situation, Plan, Offering>;
