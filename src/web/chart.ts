/** Standings over time, as the figures of a line chart and the rows of a table. */

import { distinct } from '../base/collections.ts';
import { named } from '../base/phrase.ts';
import type { Milestone } from '../referee/notify/public-game.ts';
import type { Voice } from '../wording/voice.ts';

/** Lines differ in their dashes too, so that colour is never the only sign. */
const DASHES = ['none', '8 4', '2 4', '12 4 2 4'];
const MOST_STEPS = 5;
const MOST_TURN_LABELS = 6;

/** Places are in percent of the plot, from its top left corner. */
interface Tick {
  readonly label: string;
  readonly place: number;
}

interface Line {
  readonly name: string;
  readonly colour: string;
  readonly dashes: string;
  readonly points: string;
  readonly latest: string;
}

export interface Chart {
  readonly measure: string;
  /** The leader first. */
  readonly lines: readonly Line[];
  readonly levels: readonly Tick[];
  readonly turns: readonly Tick[];
  /** The last turn of each round, newest first, with a score for each line. */
  readonly rows: readonly { readonly n: number; readonly scores: readonly string[] }[];
}

type Colours = ReadonlyMap<string, string>;

export function chartOf(milestones: readonly Milestone[], colours: Colours, voice: Voice): Chart | undefined {
  const last = milestones.at(-1);
  const all = milestones.flatMap(({ scores }) => Object.values(scores));
  if (!last || all.length === 0) return undefined;
  const holders = distinct(milestones.flatMap(({ scores }) => Object.keys(scores)));
  const ranked = holders.toSorted((a, b) => (last.scores[b] ?? -Infinity) - (last.scores[a] ?? -Infinity));

  const levels = levelsFor(all);
  const [bottom = 0, top = 1] = [levels[0], levels.at(-1)];
  const down = (score: number): number => percent((top - score) / (top - bottom));
  const across = (index: number): number => percent(index / Math.max(milestones.length - 1, 1));
  const pointsOf = (holder: string): string[] =>
    milestones.flatMap(({ scores: { [holder]: score } }, index) =>
      score === undefined ? [] : `${across(index)},${down(score)}`,
    );

  const labelEvery = Math.ceil(milestones.length / MOST_TURN_LABELS);
  const endsRound = ({ round }: Milestone, index: number): boolean => milestones[index + 1]?.round !== round;
  return {
    measure: voice.say(last.measure),
    lines: ranked.map((holder) => ({
      name: voice.say(named('holder', holder)),
      colour: colours.get(holder) ?? 'currentColor',
      dashes: DASHES[holders.indexOf(holder) % DASHES.length] ?? 'none',
      // The first point stands twice, so that a line of one point is drawn as a dot.
      points: [pointsOf(holder)[0], ...pointsOf(holder)].join(' '),
      latest: voice.say(last.scores[holder]),
    })),
    levels: levels.map((level) => ({ label: voice.number(level), place: down(level) })),
    turns: milestones.flatMap(({ n }, index) => (index % labelEvery ? [] : { label: `${n}`, place: across(index) })),
    rows: milestones
      .filter(endsRound)
      .reverse()
      .map(({ n, scores }) => ({ n, scores: ranked.map((holder) => voice.say(scores[holder])) })),
  };
}

/** Round figures that take in every score and zero, lowest first. */
export function levelsFor(scores: readonly number[]): number[] {
  const least = scores.reduce((a, b) => Math.min(a, b), 0);
  const most = scores.reduce((a, b) => Math.max(a, b), 1);
  const rough = Math.max((most - least) / MOST_STEPS, 1);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

function percent(fraction: number): number {
  return Math.round(fraction * 10_000) / 100;
}
