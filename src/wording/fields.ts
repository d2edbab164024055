/** Words for the fields of any game's position, from the game's own names and the catalogue `fields`. */

import { isRecord } from '../base/collections.ts';
import type { Names } from '../base/names.ts';
import { named, type Phrase, phrase, type Value } from '../base/phrase.ts';
import { catalogue } from './catalogue.ts';

/** An id may be of several kinds, and these are the likeliest to be meant. */
const USUAL_KINDS = ['holder', 'seat', 'place', 'unit'];
/** Keys that only say what the next one is. */
const UNSPOKEN = ['position', 'spaces'];

/** The keys that lead to something, from the top of the position. */
type Path = readonly string[];

/** What has no name is given as plain text, spelt out: `armyLimit` is "army limit". */
export class FieldWords {
  private readonly fields: ReadonlyMap<string, unknown>;

  constructor(
    private readonly names: Names = {},
    overrides: readonly string[] = [],
  ) {
    this.fields = catalogue('en', 'fields', overrides);
  }

  /** "Vienna, units, Austria-Hungary, infantry: was 12, now 3." */
  change({ path, from, to }: { path: Path; from?: unknown; to?: unknown }): Phrase {
    return phrase('audit.change', { field: this.path(path), from: this.value(from, path), to: this.value(to, path) });
  }

  path(path: Path): Value[] {
    return path.flatMap((key, index) => {
      if (index < path.length - 1 && UNSPOKEN.includes(key)) return [];
      return [this.id(key, path.slice(0, index), path[index - 1] === 'spaces' ? 'place' : undefined)];
    });
  }

  /** What all the things of one kind are called. */
  kind(kind: string): Value {
    return this.key(kind, ['kinds']);
  }

  /** The key of a member of an object, which is a field unless the game has a name for it. */
  key(key: string, within: Path = []): Value {
    return this.listedWithin(key, within) ?? this.listed(key) ?? this.id(key, within);
  }

  /** Something of the game's, or else a field. `kind` is tried first. */
  id(id: string, within: Path, kind?: string): Value {
    return (
      this.listedWithin(id, within) ??
      this.name(id, kind ? [kind, ...USUAL_KINDS] : USUAL_KINDS) ??
      this.listed(id) ??
      this.name(id, Object.keys(this.names)) ??
      this.compound(id) ??
      id.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()
    );
  }

  value(value: unknown, path: Path): Value {
    if (typeof value === 'number') return value;
    if (typeof value === 'boolean') return phrase(value ? 'audit.value-yes' : 'audit.value-no');
    if (typeof value === 'string') return /^[a-z\d_() -]+$/.test(value) ? this.id(value, path) : value;
    const parts = this.partsOf(value, path);
    return parts.length > 0 ? parts : phrase('audit.value-none');
  }

  private partsOf(value: unknown, path: Path): Value[] {
    if (Array.isArray(value)) return value.map((item) => this.value(item, path));
    return Object.entries(isRecord(value) ? value : {}).map(([key, item]) =>
      phrase('audit.value-field', { field: this.id(key, path), value: this.value(item, [...path, key]) }),
    );
  }

  /** One word may mean two things: a side's `deck` is of cards, and that of `pieces` is a carrier's. */
  private listedWithin(key: string, within: Path): Phrase | undefined {
    const outer = within.findLast((each) => this.fields.has(`${each}/${key}`));
    return outer === undefined ? undefined : this.listed(`${outer}/${key}`);
  }

  private listed(key: string): Phrase | undefined {
    return this.fields.has(key) ? { code: `fields.${key}` } : undefined;
  }

  private name(id: string, kinds: readonly string[]): Value | undefined {
    const kind = kinds.find((each) => Object.hasOwn(this.names[each] ?? {}, id));
    return kind === undefined ? undefined : named(kind, id);
  }

  /** An army such as `rome-2`, a pair such as `england-france`, or a counter on its reduced side such as `(ge1)`. */
  private compound(id: string): Value | undefined {
    const [, first = '', second = ''] = /^(.+)-(.+)$/.exec(id) ?? [];
    const [name, other] = [this.name(first, USUAL_KINDS), this.name(second, USUAL_KINDS)];
    if (name && other) return phrase('audit.value-pair', { name, other });
    if (name && /^\d+$/.test(second)) return phrase('audit.value-numbered', { name, number: second });
    const unit = this.name(/^\((.+)\)$/.exec(id)?.[1] ?? '', ['unit']);
    return unit && phrase('audit.value-reduced', { name: unit });
  }
}
