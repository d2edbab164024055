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
  /** For one of a seat's several treasuries: whose it is, and what it is called. */
  readonly treasury?: { readonly seat: string; readonly name: Value };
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
  /** By seat or treasury, for each whose money changed and whose books the audience may see. */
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
  /** What orders may call it besides its name. The map writes it before the name. */
  readonly number?: number;
  /** Those that never change, such as its terrain and its value. */
  readonly features?: readonly Feature[];
}

export interface Board {
  readonly spaces: readonly BoardSpace[];
  /** Whoever can own a space or a force, each with a name of the kind `holder`. */
  readonly holders: readonly string[];
  /** By seat, the holder that it plays for. Default: the holder of its own id. */
  readonly flags?: Readonly<Record<string, string>>;
  /** How the map draws each kind of unit that a force lists. */
  readonly units?: Readonly<Record<string, UnitFigure | UnitCounter>>;
  readonly passages?: readonly Passage[];
}

/** A way between two neighbours that has a rule of its own. */
export interface Passage {
  readonly between: readonly [string, string];
  readonly kind: 'river' | 'restricted';
  /** A few letters that stand on a restricted way. Default: a padlock. */
  readonly tag?: string;
  /** For the legend. */
  readonly meaning: Value;
}

export type Silhouette =
  | ('infantry' | 'artillery' | 'mech' | 'tank' | 'aa-gun')
  | ('fighter' | 'tactical-bomber' | 'bomber')
  | ('submarine' | 'transport' | 'destroyer' | 'cruiser' | 'carrier' | 'battleship');

/** Units that are counted: "3" and a silhouette. The legend gives the name of the kind `unit`. */
export interface UnitFigure {
  readonly silhouette: Silhouette;
  readonly isDamaged?: boolean;
}

/** A unit that is drawn by itself, as a cardboard counter. */
export interface UnitCounter {
  /** A few characters each: "GE1" over "5-3-3". */
  readonly label: string;
  readonly strength: string;
  readonly isReduced?: boolean;
  /** Like `#4d555c`. The legend says that it stands for `nation`. */
  readonly colour: string;
  readonly nation: Value;
}

export type MapMark =
  'capital' | 'base' | 'mines' | 'fort' | 'ruin' | 'trench' | 'factory' | 'siege' | 'revolt' | 'closed' | 'objective';

export type TerrainSign = 'forest' | 'jungle' | 'hills' | 'mountain' | 'swamp' | 'desert' | 'steppe' | 'tundra';

export type FeatureSign =
  | MapMark
  | TerrainSign
  | ('value' | 'air-base' | 'convoy' | 'kamikaze' | 'road' | 'temple' | 'market' | 'flag' | 'pennant' | 'swallowtail');

/** A sign that says more than a mark does. */
export interface Feature {
  readonly sign: FeatureSign;
  /** For the legend, which should also say what the figure is. */
  readonly meaning: Value;
  /** A level, a size or a worth. */
  readonly figure?: number;
  readonly damage?: number;
  /** It takes this holder's colour. */
  readonly holder?: string;
}

export interface MapForce {
  readonly holder: string;
  /** A few characters: "14", "12+2", "?". An overview shows it in place of `units`. */
  readonly size: string;
  /** Of an army that orders call by its number. */
  readonly number?: number;
  /** Counts by the ids of the board's `units`. */
  readonly units?: Readonly<Record<string, number>>;
  /** The same, for the holder's units aboard ships. */
  readonly cargo?: Readonly<Record<string, number>>;
}

export interface SpaceState {
  readonly owner?: string;
  readonly occupier?: string;
  /** Whose sphere of influence it lies in. */
  readonly patron?: string;
  readonly contested?: boolean;
  readonly marks?: readonly MapMark[];
  readonly features?: readonly Feature[];
  readonly forces?: readonly MapForce[];
}

export interface MapState {
  readonly spaces: Readonly<Record<string, SpaceState>>;
  /** How to read `size`: "infantry + other units". */
  readonly legend: Phrase;
  /** The spaces that a pending question is about. A mail shows them first. */
  readonly focus?: readonly string[];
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

/** A battle whose defenders and setting are those of a place. */
export interface PlaceQuestion extends Omit<OddsQuestion, 'defend'> {
  readonly place: string;
  /** The seats of whoever asks, those that are due first. An observer has none. */
  readonly seats: readonly string[];
}

/** The notes say what was assumed. There are no odds where nothing would defend. */
export type PlaceOdds = Omit<Forecast, 'title'>;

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
