/** Words for the fields of any game's position, from the game's own names and the catalogue `fields`. */

import { isRecord } from '../base/collections.ts';
import type { Names } from '../base/names.ts';
import { named, type Phrase, phrase, type Value } from '../base/phrase.ts';
import { catalogue } from './catalogue.ts';

/** An id may be of several kinds, and these are the likeliest to be meant. */
const USUAL_KINDS = ['holder', 'seat', 'place', 'unit'];
/** Keys that only say what the next one is. */
const UNSPOKEN = ['position', 'spaces'];

export class FieldWords {
  constructor(
    private readonly names: Names = {},
    private readonly overrides: readonly string[] = [],
  ) {}

  /** "Vienna, units, Austria-Hungary, infantry: was 12, now 3." */
  change({ path, from, to }: { path: readonly string[]; from?: unknown; to?: unknown }): Phrase {
    return phrase('audit.change', { field: this.path(path), from: this.value(from), to: this.value(to) });
  }

  path(path: readonly string[]): Value[] {
    return path.flatMap((key, index) => {
      if (index < path.length - 1 && UNSPOKEN.includes(key)) return [];
      return [this.id(key, path[index - 1] === 'spaces' ? 'place' : undefined)];
    });
  }

  /** The key of a field. One that the catalogue lacks is spelt out: `armyLimit` is "army limit". */
  field(key: string): Value {
    return this.listed(key) ?? key.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  }

  /** The key of a member of an object, which is a field unless the game has a name for it. */
  key(key: string): Value {
    return this.listed(key) ?? this.id(key);
  }

  /** Something of the game's, or else a field. `kind` is tried first. */
  id(id: string, kind?: string): Value {
    const usual = this.name(id, kind ? [kind, ...USUAL_KINDS] : USUAL_KINDS);
    return usual ?? this.listed(id) ?? this.name(id, Object.keys(this.names)) ?? this.compound(id) ?? this.field(id);
  }

  value(value: unknown): Value {
    if (typeof value === 'number') return value;
    if (typeof value === 'boolean') return phrase(value ? 'audit.value-yes' : 'audit.value-no');
    if (typeof value === 'string') return /^[a-z\d_()-]+$/.test(value) ? this.id(value) : value;
    const parts = this.partsOf(value);
    return parts.length > 0 ? parts : phrase('audit.value-none');
  }

  private partsOf(value: unknown): Value[] {
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    return Object.entries(isRecord(value) ? value : {}).map(([key, item]) =>
      phrase('audit.value-field', { field: this.id(key), value: this.value(item) }),
    );
  }

  private listed(key: string): Phrase | undefined {
    return catalogue('en', 'fields', this.overrides).has(key) ? { code: `fields.${key}` } : undefined;
  }

  private name(id: string, kinds: readonly string[]): Value | undefined {
    const kind = kinds.find((each) => Object.hasOwn(this.names[each] ?? {}, id));
    return kind === undefined ? undefined : named(kind, id);
  }

  /** An army such as `rome-2`, or a counter on its reduced side such as `(ge1)`. */
  private compound(id: string): Value | undefined {
    const [, holder = '', number] = /^(.+)-(\d+)$/.exec(id) ?? [];
    const owner = this.name(holder, USUAL_KINDS);
    if (owner && number) return phrase('audit.value-numbered', { name: owner, number });
    const unit = this.name(/^\((.+)\)$/.exec(id)?.[1] ?? '', ['unit']);
    return unit && phrase('audit.value-reduced', { name: unit });
  }
}
