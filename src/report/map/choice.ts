/** Which views a reader needs now. */

import { sum } from '../../base/collections.ts';
import type { Rules, Seat } from '../../kit/contract.ts';
import { centreOf, holds, widthOf } from './boxes.ts';
import { cheapest } from './geometry.ts';
import { closestWidth, type Frame } from './layout/frames.ts';
import type { SceneSource } from './scene.ts';

export interface Needs extends Omit<SceneSource, 'voice'> {
  readonly rules: Pick<Rules, 'board'> & Partial<Pick<Rules, 'sides'>>;
  /** The reader's. Default: none. */
  readonly seats?: readonly Seat[];
}

/** What a space counts for. A `front` is the reader's force with a stranger's in it or beside it. */
const WORTH = {
  focus: 1000,
  battle: 10,
  front: 8,
  force: 6,
  capital: 3,
  neighbour: 2,
  step: 2,
  contested: 1,
  territory: 0.3,
};
/** A board that goes round the world has many wars at once, and a reader's own must not be crowded out by the others. */
const WORLD_WORTH = { ...WORTH, battle: 60, capital: 40 };
const WORTH_FROM_AFAR = { ...WORLD_WORTH, battle: 0.2, step: 0.02 };
/** A view with less than this to show is left out. */
const LEAST_WORTH = 1;
const MOST_VIEWS = 5;
/** With fewer views than this, the overview goes too. */
const FEW_VIEWS = 3;

/** One view after another, each time the one with most that is not yet shown. Ties go by the drawing's order. */
export function neededFrames(frames: readonly Frame[], needs: Needs, wraps: boolean): Frame[] {
  const worths = worthsOf(needs, wraps);
  // A view earns less of a space's worth where another shows it closer.
  const shareOf = (frame: Frame, space: number): number => closestWidth(frames, space) / widthOf(frame.box);
  const worthOf = (frame: Frame): number =>
    sum(frame.subjects.map((space) => (worths[space] ? worths[space] * shareOf(frame, space) : 0)));

  const chosen: Frame[] = [];
  while (chosen.length < MOST_VIEWS) {
    const best = cheapest(frames, (frame) => -worthOf(frame)) as Frame;
    if (worthOf(best) < LEAST_WORTH) break;
    chosen.push(best);
    for (const space of best.subjects) worths[space] = 0;
  }
  const overviews = frames.filter(({ isOverview }) => isOverview);
  const overview = (wraps && closestAround(chosen[0], overviews)) || overviews[0];
  if (overview && !chosen.includes(overview) && chosen.length < FEW_VIEWS) return [...chosen, overview];
  return chosen.length > 0 ? chosen : frames.slice(0, FEW_VIEWS);
}

function closestAround(view: Frame | undefined, overviews: readonly Frame[]): Frame | undefined {
  const around = overviews.filter(({ box }) => view && holds(box, centreOf(view.box)));
  return cheapest(around, ({ box }) => widthOf(box));
}

/** In the order of the board's spaces. */
function worthsOf(
  { rules: { board, sides = {} }, seats = [], state, moves, battles }: Needs,
  wraps: boolean,
): number[] {
  const flagsOf = (some: readonly Seat[]): string[] => some.map((seat) => board.flags?.[seat] ?? seat);
  const own = flagsOf(seats);
  const allies = Object.values(sides).filter((side) => side.some((seat) => seats.includes(seat)));
  const friends = [...own, ...flagsOf(allies.flat())];
  const holdersIn = (id: string): string[] => state.spaces[id]?.forces?.map(({ holder }) => holder) ?? [];
  const hasOwn = (id: string): boolean => holdersIn(id).some((holder) => own.includes(holder));
  const hasStranger = (id: string): boolean => holdersIn(id).some((holder) => !friends.includes(holder));
  const entered = new Set(moves.flatMap(({ path }) => path.slice(1)));
  const isOwn = (id: string): boolean => hasOwn(id) || own.includes(state.spaces[id]?.owner ?? '');
  const weightsAt = (id: string, neighbours: readonly string[]): typeof WORTH => {
    if (!wraps || seats.length === 0) return WORTH;
    return [id, ...neighbours].some(isOwn) ? WORLD_WORTH : WORTH_FROM_AFAR;
  };

  return board.spaces.map(({ id, kind, neighbours }) => {
    const { owner = '', marks, contested } = state.spaces[id] ?? {};
    const reasons: Record<keyof typeof WORTH, boolean | undefined> = {
      focus: state.focus?.includes(id),
      battle: battles.includes(id),
      front: hasOwn(id) && [id, ...neighbours].some(hasStranger),
      force: hasOwn(id),
      capital: own.includes(owner) && marks?.includes('capital'),
      neighbour: hasStranger(id) && neighbours.some(hasOwn),
      step: entered.has(id),
      contested,
      territory: kind === 'land' && own.includes(owner),
    };
    const weights = Object.entries(weightsAt(id, neighbours));
    return sum(weights.map(([reason, worth]) => (reasons[reason as keyof typeof WORTH] ? worth : 0)));
  });
}
