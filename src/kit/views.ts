/** What a game hands to the reports. One set of templates and one map serve every game. */

import type { Phrase, Value } from '../base/phrase.ts';

export interface Table {
  readonly title: Phrase;
  /** At most four, so that it fits a phone. Empty for a table with no heading row. */
  readonly columns: readonly Phrase[];
  readonly rows: readonly (readonly Value[])[];
  /** In a balance sheet: the holder whose forces and works the sheet lists, so that a report needn't list them twice. */
  readonly listsHolder?: string;
}

export interface ChronicleItem {
  /** One to three sentences, with no arithmetic. */
  readonly text: Phrase;
  /** The heaviest come first: 100 for a victory, 80 a capital's fall, 50 a battle, 10 routine. */
  readonly weight: number;
}

export interface LogLine {
  readonly text: Phrase;
  /** Opens a part of the log: "Round 2". */
  readonly heading?: boolean;
  /** Shown after the text, with the hits marked. */
  readonly dice?: readonly { readonly face: number; readonly hit?: boolean }[];
  /** Numbers in the game's rule page. */
  readonly rules?: readonly string[];
}

/** The full working of a battle, a minefield, a council or an auction. */
export interface Log {
  /** With the result: "Serbia: Austria-Hungary wins". */
  readonly title: Phrase;
  readonly place?: string;
  readonly isBattle: boolean;
  /** The chances that the attacker had. */
  readonly odds?: Odds;
  readonly lines: readonly LogLine[];
}

export interface MoneyFlow {
  readonly before: number;
  /** Income line by line, and spending as negatives. They add up to `after - before`. */
  readonly items: readonly { readonly label: Value; readonly amount: number }[];
  readonly after: number;
}

export interface Account {
  readonly chronicle: readonly ChronicleItem[];
  /** Plain statements under the chronicle: turn order, purchases, a ruling explained. */
  readonly notes: readonly Phrase[];
  readonly logs: readonly Log[];
  /** By seat, for each whose money changed and whose books the audience may see. */
  readonly money: Readonly<Record<string, MoneyFlow>>;
  /** By seat of the audience: what became of each of its order lines. */
  readonly fates: Readonly<Record<string, readonly { readonly line: number; readonly fate: Phrase }[]>>;
  /** For the map's arrows. `by` is a holder. */
  readonly moves: readonly { readonly by: string; readonly path: readonly string[] }[];
}

export interface Standings {
  readonly tables: readonly Table[];
  /** The one figure by holder that best says who is ahead, to chart over time. */
  readonly measure: Phrase;
  readonly scores: Readonly<Record<string, number>>;
}

export interface BoardSpace {
  readonly id: string;
  /** A `site` is a point and not an area: a city inside a province, or any space of a point-to-point map. */
  readonly kind: 'land' | 'sea' | 'site';
  readonly lonlat: readonly [number, number];
  readonly neighbours: readonly string[];
}

export interface Board {
  readonly spaces: readonly BoardSpace[];
  /** Whoever can own a space or a force, each with a name of the kind `holder`. */
  readonly holders: readonly string[];
}

export type MapMark =
  'capital' | 'base' | 'mines' | 'fort' | 'ruin' | 'trench' | 'factory' | 'siege' | 'revolt' | 'closed' | 'objective';

export interface SpaceState {
  readonly owner?: string;
  readonly occupier?: string;
  readonly contested?: boolean;
  readonly marks?: readonly MapMark[];
  /** `size` is a few characters: "14", "12+2", "?". */
  readonly forces?: readonly { readonly holder: string; readonly size: string }[];
}

export interface MapState {
  readonly spaces: Readonly<Record<string, SpaceState>>;
  /** How to read `size`: "infantry + other units". */
  readonly legend: Phrase;
}

/** By space, and by box off the board. A space with nothing to tell may be left out. */
export type Survey = Readonly<Record<string, SpaceSurvey>>;

export interface SpaceSurvey {
  /** Only a box has one: "Reserve". */
  readonly title?: Phrase;
  /** Who holds it, and what an order there depends on: value, terrain, facilities and their damage. */
  readonly facts: readonly Value[];
  /** Its owner, the holder in whose sphere it lies and its occupier, as far as it has them. */
  readonly holders?: readonly string[];
  /** The few of the `facts` that a list of the whole board gives: facilities, a siege, an occupier. */
  readonly remarks?: readonly Value[];
  /** By type, with cargo and damage. */
  readonly forces: readonly { readonly holder: string; readonly units: Value }[];
}

export interface OddsQuestion {
  readonly attack: string;
  readonly defend: string;
  /** The game's own words for the setting: "landing", "trench 2, mountain". May be empty. */
  readonly conditions: string;
}

/** `win`, `hold`, `mutual` and `undecided` add up to 1. */
export interface Odds {
  /** The attacker clears the space and survives. */
  readonly win: number;
  /** The attack is destroyed or beaten off. */
  readonly hold: number;
  /** Nobody is left. */
  readonly mutual: number;
  /** Both sides stay in the space. */
  readonly undecided: number;
  /** Expected, in units or steps. */
  readonly attackerLosses: number;
  readonly defenderLosses: number;
  /** Only where the battle had to be sampled: how often, and the 95% margin of `win`. */
  readonly sampled?: { readonly trials: number; readonly margin: number };
}

export interface Forecast {
  readonly title: Phrase;
  readonly odds?: Odds;
  /** Other risks, such as mines on the way, and what the figures assume. */
  readonly notes: readonly Phrase[];
}
