import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Odds } from '../../kit/views.ts';

/** Rounding must not promise a battle that can still be lost. */
function chance(probability: number): Phrase {
  const isCertain = probability > 1 - 1e-12;
  if (probability > 0.999 && !isCertain) return phrase('report.chance-nearly-all');
  if (probability > 0 && probability < 0.001) return phrase('report.chance-nearly-none');
  return phrase('report.chance', { probability });
}

/** The attacker's chance, and each other ending that can come about. */
export function outcomesOf(odds: Odds): Phrase[] {
  const others = [
    ['report.odds-hold', odds.hold],
    ['report.odds-undecided', odds.undecided],
    ['report.odds-mutual', odds.mutual],
  ] as const;
  const possible = others.filter(([, probability]) => probability > 1e-12);
  return [
    phrase('report.odds-win', { chance: chance(odds.win) }),
    ...possible.map(([code, probability]) => phrase(code, { chance: chance(probability) })),
  ];
}

export function expectedLosses(odds: Odds): Phrase {
  const tenths = (losses: number): number => Number(losses.toFixed(1));
  return phrase('report.odds-losses', { attacker: tenths(odds.attackerLosses), defender: tenths(odds.defenderLosses) });
}

export function samplingOf({ sampled }: Odds): Phrase | undefined {
  return sampled && phrase('report.odds-sampled', { trials: sampled.trials, margin: sampled.margin });
}
