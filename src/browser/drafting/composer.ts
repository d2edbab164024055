/** Turns taps into a line: a space, an offer, and an answer to each of its blanks. */

import { useState } from 'preact/hooks';
import type { Choice, Offer, Part } from '../../kit/offers.ts';
import {
  begin,
  blankOf,
  everything,
  type Filling,
  fitting,
  isEnough,
  lineOf,
  mostOf,
  optionsOf,
  type Picks,
  pastForced,
  type UnitBlank,
  withChoice,
  withCount,
  withPicks,
} from '../protocol/filling.ts';
import type { Menu } from '../protocol/offers.ts';

interface State {
  readonly place?: string;
  /** A space that is looked at while a line is half made. */
  readonly peek?: string;
  readonly offer?: Offer<string>;
  /** The steps that Back can undo. */
  readonly trail: readonly Filling[];
  readonly picks: Picks;
}

const FEW_OPTIONS = 5;
const IDLE: State = { trail: [], picks: new Map() };

type OnLine = (line: string, offer: Offer<string>, filling: Filling, place: string | undefined) => void;

export function useComposer(menu: Menu | undefined, onLine: OnLine): Composer {
  const [state, setState] = useState(IDLE);
  return new Composer(state, setState, menu, onLine);
}

export class Composer {
  /** Of the space that was tapped. */
  readonly offers: readonly Offer<string>[];
  readonly offer?: Offer<string>;
  readonly filling?: Filling;

  constructor(
    readonly state: State,
    private readonly set: (state: State) => void,
    menu: Menu | undefined,
    private readonly onLine: OnLine,
  ) {
    this.offers = menu?.at[state.place ?? ''] ?? [];
    this.offer = state.offer ?? obviousOffer(this.offers);
    this.filling = state.trail.at(-1) ?? (this.offer && begin(this.offer));
  }

  get units(): UnitBlank | undefined {
    const blank = this.filling && blankOf(this.filling);
    return blank?.pick === 'some' || blank?.pick === 'counts' ? blank : undefined;
  }

  /** The line as it would stand with the units that are picked so far. */
  get ahead(): Filling | undefined {
    const { filling, units, state } = this;
    if (!filling || !units) return filling;
    return isEnough(state.picks) ? withPicks(filling, units, state.picks) : undefined;
  }

  /** Units and their goal are asked for together, so that a tap on the goal settles both. */
  get choices(): readonly Choice<string>[] | undefined {
    const { ahead } = this;
    const blank = ahead && blankOf(ahead);
    if (!ahead || blank?.pick !== 'one') return undefined;
    const isGoal = blank.choices.some(({ place }) => place !== undefined);
    return isGoal || !this.units ? fitting(ahead, blank) : undefined;
  }

  /** A purchase, say, has more use for the screen than the map has. */
  get wantsRoom(): boolean {
    const { units, offer, state } = this;
    return (
      state.place === undefined &&
      units !== undefined &&
      optionsOf(units).length > FEW_OPTIONS &&
      !asksWhere(offer?.parts ?? []) &&
      this.lit.length === 0
    );
  }

  get lit(): string[] {
    const options = [...(this.choices ?? []), ...(this.units ? optionsOf(this.units) : [])];
    return options.flatMap(({ place }) => place ?? []);
  }

  tap(place: string | undefined): void {
    const { state, units } = this;
    const choice = place === undefined ? undefined : this.choices?.find((each) => each.place === place);
    const option = units && place ? optionsOf(units).findIndex((each) => each.place === place) : -1;
    const isHalfMade = state.picks.size + state.trail.length > 0;
    if (choice) this.choose(choice);
    else if (option >= 0) this.toggle(option);
    else if (units && place !== undefined && place === state.place) this.pick(everything(units));
    else if (isHalfMade) this.set({ ...state, peek: place });
    else this.set({ ...IDLE, place });
  }

  open(offer: Offer<string>): void {
    const filling = begin(offer);
    if (blankOf(filling)) this.set({ ...IDLE, place: this.state.place, offer, trail: [filling] });
    else this.finish(offer, filling);
  }

  pick(picks: Picks): void {
    this.set({ ...this.state, picks, peek: undefined });
  }

  /** Takes all of an option, or one more where it has a price. With no more to be had, it puts them back. */
  toggle(index: number): void {
    const { units, state } = this;
    if (!units) return;
    const most = mostOf(units, state.picks, index);
    const count = state.picks.get(index) ?? 0;
    const more = optionsOf(units)[index]?.price ? count + 1 : most;
    this.pick(withCount(state.picks, index, count < most ? more : 0));
  }

  choose(choice: Choice<string>): void {
    if (this.ahead) this.advance(withChoice(this.ahead, choice));
  }

  advance(answered: Filling): void {
    const { offer, filling, state } = this;
    const next = pastForced(answered);
    if (!offer || !filling) return;
    const trail = [...state.trail.slice(0, -1), filling, next];
    if (blankOf(next)) this.set({ ...IDLE, place: state.place, offer, trail });
    else this.finish(offer, next);
  }

  back(): void {
    const { place, offer, trail } = this.state;
    if (trail.length > 1) this.set({ ...IDLE, place, offer, trail: trail.slice(0, -1) });
    else this.close();
  }

  close(): void {
    this.set(IDLE);
  }

  private finish(offer: Offer<string>, filling: Filling): void {
    this.onLine(lineOf(filling), offer, filling, this.state.place);
    this.close();
  }
}

/** An offer opens by itself where it has no rival, or is the first to send forces somewhere. A mere look never writes a line. */
function obviousOffer(offers: readonly Offer<string>[]): Offer<string> | undefined {
  const rivals = offers.filter(({ isStanding }) => !isStanding);
  const obvious =
    rivals.length === 1
      ? rivals[0]
      : (rivals.find(({ parts }) => asksWhere(parts)) ?? rivals.find(({ opens }) => opens));
  return obvious && blankOf(begin(obvious)) ? obvious : undefined;
}

function asksWhere(parts: readonly Part<string>[]): boolean {
  const choices = parts.flatMap((part) => (typeof part === 'object' && part.pick === 'one' ? part.choices : []));
  return choices.some(({ place }) => place !== undefined);
}

/** Where a turn's orders start. A standing order, or a declaration of war on whoever holds a space, outlines nothing. */
export function readySpaces(menu: Menu | undefined, posts: readonly string[] = []): string[] {
  const starts = (id: string, offer: Offer<string>): boolean =>
    !offer.isStanding && (posts.includes(id) || offer.parts.some((part) => typeof part !== 'string'));
  return Object.entries(menu?.at ?? {}).flatMap(([id, offers]) => (offers.some((each) => starts(id, each)) ? id : []));
}
