import { cappedAt, type HitChances, hitChances } from '../../axis-allies/index.ts';

/** One way for an air battle to end: the fighters that each side has left. */
export interface AirEnding {
  readonly attackers: number;
  readonly defenders: number;
  readonly chance: number;
}

/** A1: the exact endings of a battle between so many fighters, each hitting on `target`. */
export function airEndings(attackers: number, defenders: number, target: number): AirEnding[] {
  if (attackers === 0 || defenders === 0) return [{ attackers, defenders, chance: 1 }];
  const fire = Array.from({ length: Math.max(attackers, defenders) + 1 }, (_, count) =>
    hitChances([{ count, target }]),
  );
  const width = defenders + 1;
  const reached = new Float64Array((attackers + 1) * width);
  reached[attackers * width + defenders] = 1;

  const endings: AirEnding[] = [];
  for (let ours = attackers; ours >= 0; ours -= 1) {
    for (let theirs = defenders; theirs >= 0; theirs -= 1) {
      const at = ours * width + theirs;
      const chance = reached[at] as number;
      if (chance === 0) continue;
      if (ours === 0 || theirs === 0) endings.push({ attackers: ours, defenders: theirs, chance });
      else
        spread(
          reached,
          at,
          width,
          cappedAt(fire[theirs] as HitChances, ours),
          cappedAt(fire[ours] as HitChances, theirs),
        );
    }
  }
  return endings;
}

/** Passes a state's chance on to those that the next round with any hit leads to. */
function spread(reached: Float64Array, at: number, width: number, taken: HitChances, dealt: HitChances): void {
  const chance = (reached[at] as number) / (1 - (taken[0] as number) * (dealt[0] as number));
  for (let lost = 0; lost < taken.length; lost += 1) {
    for (let downed = lost === 0 ? 1 : 0; downed < dealt.length; downed += 1) {
      const next = at - lost * width - downed;
      reached[next] = (reached[next] as number) + chance * (taken[lost] as number) * (dealt[downed] as number);
    }
  }
}
