import type { Piece } from './page.ts';

/** In characters of keys: a few dozen reports' worth, which is all that one resolution's readers need. */
const GENERATION_SIZE = 1_000_000;

/** The pieces worded lately. What goes unused for two generations is forgotten, so memory stays flat. */
export class RecentPieces {
  private young = new Map<string, Piece>();
  private old = new Map<string, Piece>();
  private youngSize = 0;

  recall(key: string, word: () => Piece): Piece {
    const known = this.young.get(key);
    if (known) return known;
    const piece = this.old.get(key) ?? word();
    if (this.youngSize > GENERATION_SIZE) {
      this.old = this.young;
      this.young = new Map();
      this.youngSize = 0;
    }
    this.young.set(key, piece);
    this.youngSize += key.length;
    return piece;
  }
}
