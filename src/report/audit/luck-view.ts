/** The luck part of the audit page: its sentences, and its charts as percentages. */

import { sum } from '../../base/collections.ts';
import { named, type Phrase, phrase } from '../../base/phrase.ts';
import { HITS } from '../../dice/luck.ts';
import { type BattleLuck, bandsOf, type RollerLuck, type Spread } from '../../dice/statistics.ts';
import { luckLine } from '../../ledger/luck.ts';
import type { Voice } from '../../wording/voice.ts';

interface LuckView {
  readonly name: string;
  readonly line: string;
  /** On a scale whose middle is average luck. */
  readonly bar: { readonly z: string; readonly left: number; readonly width: number; readonly isAbove: boolean };
  readonly battles: readonly string[];
  readonly spreads: readonly SpreadView[];
}

interface SpreadView {
  readonly caption: string;
  readonly columns: readonly { face: string; count: number; height: number; fair: number }[];
}

/** The z-score at each end of the chart. The page's style shades the middle half. */
const CHART_REACH = 4;

/** A die with no target may be better low, so it is only called high or low. */
type Extreme = 'luckiest' | 'unluckiest' | 'highest' | 'lowest';

export function luckView(luck: RollerLuck, voice: Voice): LuckView {
  const name = rollerName(luck.by, voice);
  const width = (Math.min(Math.abs(luck.z), CHART_REACH) / CHART_REACH) * 50;
  const isAbove = luck.z > 0;
  const z = (isAbove ? '+' : '') + voice.number(Number(luck.z.toFixed(1)));
  const best = battleLine(luck.measure === HITS ? 'luckiest' : 'highest', luck.luckiest);
  const worst = battleLine(luck.measure === HITS ? 'unluckiest' : 'lowest', luck.unluckiest);
  return {
    name,
    line: voice.say(luckLine(name, luck)),
    bar: { z, left: isAbove ? 50 : 50 - width, width, isAbove },
    battles: [...best, ...worst].map((line) => voice.say(line)),
    spreads: luck.spreads.map((spread) => spreadView(spread, voice)),
  };
}

/** Dice are thrown by seats, by sides, and by holders that nobody plays. */
export function rollerName(id: string, voice: Voice): string {
  const kind = ['seat', 'side', 'holder'].find((each) => Object.hasOwn(voice.settings.names?.[each] ?? {}, id));
  return kind === undefined ? id : voice.say(named(kind, id));
}

function battleLine(extreme: Extreme, battle: BattleLuck | null): Phrase[] {
  if (!battle) return [];
  const { n, place, scored } = battle;
  const expected = Number(battle.expected.toFixed(1));
  return [phrase(`audit.${extreme}`, { n, place: named('place', place), scored, expected })];
}

function spreadView({ min, sides, counts, p }: Spread, voice: Voice): SpreadView {
  const dice = sum(counts);
  const bands = bandsOf(min, sides).map(({ from, to }, index) => ({
    face: from === to ? String(from) : `${from}+`,
    count: counts[index] ?? 0,
    due: (dice * (to - from + 1)) / sides,
  }));
  const tallest = Math.max(...bands.flatMap(({ count, due }) => [count, due]));
  const share = (count: number): number => Math.round((count / tallest) * 1000) / 10;
  return {
    caption: voice.say(spreadLine(`${min}–${min + sides - 1}`, p)),
    columns: bands.map(({ face, count, due }) => ({ face, count, height: share(count), fair: share(due) })),
  };
}

function spreadLine(range: string, p: number | null): Phrase {
  if (p === null) return phrase('audit.spread-few', { range });
  if (p < 0.001) return phrase('audit.spread-far', { range });
  return phrase(p <= 0.05 ? 'audit.spread-uneven' : 'audit.spread-even', { range, p });
}
