/** What a map shows, already in its reader's words. Equal scenes make equal pictures, so a scene is a cache key. */

import { named, phrase } from '../../base/phrase.ts';
import type { Account, BoardSpace, MapMark, MapState } from '../../kit/views.ts';
import type { Voice } from '../../wording/voice.ts';
import { coloursFor, MINOR_STATE } from './colours.ts';
import type { Geography } from './geography/geography.ts';
import { LEGEND_TERMS, TERMS, type Term } from './terms.ts';

export interface Holder {
  readonly name: string;
  /** A letter or two, which tell holders apart without colour. */
  readonly tag: string;
  readonly colour: string;
  /** Minor states share a colour, and a line of the legend. */
  readonly isMinor: boolean;
}

export type Sign = MapMark | 'battle';

export interface Force {
  readonly holder: Holder;
  readonly text: string;
  readonly isTagged: boolean;
}

export interface Place {
  readonly name: string;
  readonly owner?: Holder;
  readonly occupier?: Holder;
  readonly isContested: boolean;
  readonly signs: readonly Sign[];
  readonly forces: readonly Force[];
}

export interface Scene {
  readonly language: string;
  readonly holders: readonly Holder[];
  /** In the order of the board's spaces. */
  readonly places: readonly Place[];
  /** Each step of each move, once. */
  readonly steps: readonly { readonly colour: string; readonly from: number; readonly to: number }[];
  readonly terms: Readonly<Record<Term, string>>;
  readonly forcesNote: string;
}

export interface SceneSource {
  readonly state: MapState;
  readonly moves: Account['moves'];
  readonly battles: readonly string[];
  readonly voice: Voice;
}

export function sceneOf(geography: Geography, source: SceneSource): Scene {
  const { state, battles, voice } = source;
  const holders = holdersOf(geography, source);
  const placeOf = (space: BoardSpace): Place => {
    const { owner, occupier, contested = false, marks = [], forces = [] } = state.spaces[space.id] ?? {};
    const master = contested || space.kind === 'sea' ? undefined : (occupier ?? owner);
    return {
      name: geography.drawing.spaces[space.id]?.short?.[voice.language] ?? labelOf(space, voice),
      owner: owner === undefined ? undefined : holders.get(owner),
      occupier: occupier === undefined || occupier === owner ? undefined : holders.get(occupier),
      isContested: contested,
      signs: [...(battles.includes(space.id) ? (['battle'] as const) : []), ...new Set(marks)],
      forces: forces.map(({ holder: id, size }) => {
        const holder = holders.get(id) as Holder;
        const isTagged = id !== master || forces.length > 1;
        return { holder, isTagged, text: isTagged ? `${holder.tag} ${size}` : size };
      }),
    };
  };
  const terms = TERMS.map((term) => [
    term,
    geography.drawing.terms[term]?.[voice.language] ?? voice.say(phrase(LEGEND_TERMS[term])),
  ]);
  return {
    language: voice.language,
    holders: [...holders.values()],
    places: geography.board.spaces.map(placeOf),
    steps: stepsOf(geography, source.moves, holders),
    terms: Object.fromEntries(terms),
    forcesNote: voice.say(phrase('map.forces', { legend: state.legend })),
  };
}

/** A numbered sea zone goes by its number. */
function labelOf({ id, kind }: BoardSpace, voice: Voice): string {
  const name = voice.say(named('place', id));
  return (kind === 'sea' && /\d+/.exec(name)?.[0]) || name;
}

function holdersOf({ board, drawing }: Geography, { state, moves, voice }: SceneSource): Map<string, Holder> {
  const present = Object.values(state.spaces).flatMap(({ owner, occupier, forces = [] }) => [
    owner,
    occupier,
    ...forces.map(({ holder }) => holder),
  ]);
  const ids = [...new Set([...board.holders, ...present, ...moves.map(({ by }) => by)])].filter(
    (id) => id !== undefined,
  );
  const isMinor = (id: string): boolean => drawing.holders[id]?.minor ?? false;
  const colours = coloursFor(ids.map((id) => (isMinor(id) ? MINOR_STATE : drawing.holders[id]?.colour)));
  const names = ids.map((id) => voice.say(named('holder', id)));
  const tags = tagsFor(
    names,
    ids.map((id) => drawing.holders[id]?.tag?.[voice.language]),
  );
  return new Map(
    ids.map((id, index) => [
      id,
      {
        name: names[index] as string,
        tag: tags[index] as string,
        colour: colours[index] as string,
        isMinor: isMinor(id),
      },
    ]),
  );
}

/** The first letter of each name, with a later one where that is taken. */
function tagsFor(names: readonly string[], chosen: readonly (string | undefined)[]): string[] {
  const taken = new Set(chosen);
  return names.map((name, index) => {
    const [first = '', ...rest] = name.match(/[\p{L}\p{N}]/gu) ?? [];
    const choices = ['', ...rest].map((letter) => first.toUpperCase() + letter);
    const tag = chosen[index] ?? choices.find((choice) => !taken.has(choice)) ?? `${first}${index + 1}`;
    taken.add(tag);
    return tag;
  });
}

function stepsOf({ board }: Geography, moves: Account['moves'], holders: ReadonlyMap<string, Holder>): Scene['steps'] {
  const indexes = new Map(board.spaces.map(({ id }, index) => [id, index]));
  const steps = new Map<string, Scene['steps'][number]>();
  for (const { by, path } of moves) {
    const { colour } = holders.get(by) as Holder;
    const route = path.flatMap((id) => indexes.get(id) ?? []);
    for (const [leg, to] of route.slice(1).entries()) {
      const from = route[leg] as number;
      if (from !== to) steps.set(`${by} ${from} ${to}`, { colour, from, to });
    }
  }
  return [...steps.values()];
}
