/** A letter in one reader's words, with no markup yet. Each piece is printed by the partial of its `type`. */

import type { Language } from '../../base/phrase.ts';

export interface Cell {
  readonly text: string;
  readonly isFigure: boolean;
}

export interface TablePiece {
  readonly type: 'table';
  readonly title: string;
  /** Empty for a table with no heading row. */
  readonly columns: readonly Cell[];
  readonly rows: readonly { readonly cells: readonly Cell[]; readonly isTotal: boolean }[];
}

export interface LogPiece {
  readonly type: 'log';
  readonly title: string;
  /** The title of its chapter. */
  readonly when: string;
  readonly odds: string;
  readonly lines: readonly {
    readonly text: string;
    readonly isHeading: boolean;
    readonly dice: readonly { readonly face: number; readonly hit?: boolean }[];
    /** Parts dice from a text that doesn't lead up to them, in formats that can't draw them. */
    readonly rolled: string;
    readonly rules: string;
  }[];
}

export interface ChapterPiece {
  readonly type: 'chapter';
  readonly title: string;
  readonly turn: string;
  readonly events: readonly { readonly title: string; readonly text: string }[];
  readonly items: readonly { readonly text: string; readonly isMomentous: boolean }[];
  readonly notes: readonly string[];
}

export interface StacksPiece {
  readonly type: 'stacks';
  readonly title: string;
  readonly places: readonly {
    readonly name: string;
    readonly facts: string;
    readonly units: string;
    readonly others: readonly { readonly holder: string; readonly units: string }[];
  }[];
  /** A sentence that names the places with no forces, where they have no lines of their own. */
  readonly rest: string;
}

interface PicturePiece {
  readonly type: 'picture';
  readonly title: string;
  readonly filename: string;
  /** A `cid:` or `data:` address. Empty where the picture is only named. */
  readonly source: string;
}

type Content =
  | { readonly type: 'heading'; readonly text: string }
  | { readonly type: 'paragraph'; readonly text: string; readonly isAside: boolean }
  | {
      readonly type: 'verdict';
      /** `call` says that the reader must act. */
      readonly tone: 'good' | 'bad' | 'plain' | 'call';
      readonly text: string;
      /** The step of the game that is being called. */
      readonly step?: string;
      readonly details: readonly string[];
      readonly asides: readonly string[];
    }
  | { readonly type: 'list'; readonly title: string; readonly items: readonly string[] }
  | { readonly type: 'verbatim'; readonly text: string }
  | {
      readonly type: 'lines';
      readonly title: string;
      readonly lines: readonly {
        readonly number: string;
        readonly text: string;
        readonly remarks: readonly string[];
      }[];
    }
  | {
      readonly type: 'hashes';
      readonly title: string;
      readonly hashes: readonly { readonly label: string; readonly hash: string }[];
    }
  | { readonly type: 'link'; readonly label: string; readonly address: string }
  | TablePiece
  | StacksPiece
  | LogPiece
  | ChapterPiece
  | PicturePiece;

/** `n` is the turn that a piece tells of, so that an overlong mail can drop the oldest. */
export type Piece = Content & { readonly n?: number };

export type SectionId =
  'notice' | 'call' | 'preface' | 'map' | 'chronicle' | 'logs' | 'forces' | 'balance' | 'standings' | 'dice' | 'form';

export interface Section {
  readonly id: SectionId;
  /** Empty for a section that needs no heading. */
  readonly title: string;
  readonly pieces: readonly Piece[];
}

export interface Page {
  readonly language: Language;
  readonly subject: string;
  /** A report's masthead. A notice has only its subject. */
  readonly title: string;
  readonly subtitle: string;
  readonly sections: readonly Section[];
}

export function paragraph(text: string): Piece {
  return { type: 'paragraph', text, isAside: false };
}

export function aside(text: string): Piece {
  return { type: 'paragraph', text, isAside: true };
}
