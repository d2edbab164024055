/** What stands on a space, in its reader's words: signs, and the chips and counters of its forces. */

import { named } from '../../base/phrase.ts';
import type { Board, Feature, FeatureSign, MapForce, Silhouette } from '../../kit/views.ts';
import type { Voice } from '../../wording/voice.ts';

export interface Sign {
  readonly type: 'sign';
  readonly kind: FeatureSign | 'battle';
  readonly meaning: string;
  readonly figure?: string;
  readonly damage?: string;
  readonly colour?: string;
}

/** A figure on its holder's colour: a force's size, its holder's letter, or a count before a silhouette. */
export interface Chip {
  readonly type: 'chip';
  readonly colour: string;
  readonly text: string;
  /** An army's. */
  readonly number?: string;
  readonly unit?: { readonly silhouette: Silhouette; readonly name: string; readonly isDamaged?: boolean };
  readonly isAboard?: boolean;
  readonly isSize?: boolean;
}

export interface Counter {
  readonly type: 'counter';
  readonly colour: string;
  readonly label: string;
  readonly strength: string;
  readonly nation: string;
  readonly isReduced?: boolean;
}

export type Piece = Chip | Counter;

export function signOf({ sign, meaning, figure, damage }: Feature, voice: Voice, colour?: string): Sign {
  return {
    type: 'sign',
    kind: sign,
    meaning: voice.say(meaning),
    figure: figure === undefined ? undefined : voice.number(figure),
    damage: damage ? voice.number(-damage) : undefined,
    colour,
  };
}

/** `tag` is the holder's letter, where the force needs it. */
export function sizeChipOf({ size, number }: MapForce, colour: string, tag?: string): Chip {
  return { type: 'chip', colour, text: tag ? `${tag} ${size}` : size, number: number?.toString(), isSize: true };
}

/** A force unit by unit. Undefined where it lists none, or one that the board can't draw. */
export function unitPiecesOf(force: MapForce, colour: string, board: Board, voice: Voice): Piece[] | undefined {
  const listed = [
    ...Object.entries(force.units ?? {}).map(([id, count]) => ({ id, count, isAboard: false })),
    ...Object.entries(force.cargo ?? {}).map(([id, count]) => ({ id, count, isAboard: true })),
  ];
  const pieces: Piece[] = [];
  for (const { id, count, isAboard } of listed.filter(({ count }) => count > 0)) {
    const look = board.units?.[id];
    if (!look) return undefined;
    if ('silhouette' in look) {
      const unit = { ...look, name: voice.say(named('unit', id)) };
      pieces.push({ type: 'chip', colour, text: voice.number(count), unit, isAboard });
    } else {
      const counter: Counter = { type: 'counter', ...look, nation: voice.say(look.nation) };
      pieces.push(...Array.from({ length: count }, () => counter));
    }
  }
  return pieces.length > 0 ? pieces : undefined;
}
