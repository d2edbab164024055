import type { Names } from '../base/names.ts';
import type { Language } from '../base/phrase.ts';
import type { Rules, Scenario } from '../kit/contract.ts';

/** Whom a letter is rendered for. */
export interface Reader {
  readonly language: Language;
  /** An IANA zone. */
  readonly timezone: string;
  readonly refereeAddress: string;
  /** Folders laid out like `templates/`, which win over any shipped template, partial or message. The later wins. */
  readonly overrides: readonly string[];
  /** A notice needs none. Readers share worded text only where they share the `rules` object. */
  readonly game?: {
    readonly id: string;
    readonly rulesId: string;
    readonly rules: Rules;
    /** Default: those of the rules. */
    readonly names?: Names;
    readonly scenario: Scenario;
  };
  /** Throws on a missing message, name or value. */
  readonly strict?: boolean;
}
