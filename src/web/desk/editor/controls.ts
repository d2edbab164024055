/** The single controls of the editor's form, each with the way to read it back. */

import { groupBy } from '../../../base/collections.ts';
import type { Value } from '../../../base/phrase.ts';
import { readLoosely } from '../../../files/loose-values.ts';
import type { FieldWords } from '../../../wording/fields.ts';
import type { Voice } from '../../../wording/voice.ts';
import type { Kind } from './choices.ts';

/** A longer list is easier to search by the alphabet than in the game's own order. */
const LONGEST_UNSORTED = 30;

export type Posted = Readonly<Record<string, unknown>>;

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly isChosen: boolean;
}

/** What `partials/desk-field.hbs` draws. */
export interface FieldView {
  readonly control: 'number' | 'text' | 'flag' | 'select' | 'group';
  readonly label: string;
  readonly name?: string;
  readonly value?: string | boolean;
  readonly options?: readonly { readonly label: string; readonly options: readonly Option[] }[];
  readonly fields?: readonly FieldView[];
  /** What is not there now, folded away. */
  readonly more?: readonly FieldView[];
  /** What the fold is said to add to. It is empty where the fold holds only further fields. */
  readonly addsTo?: string;
}

export interface Field {
  readonly view: FieldView;
  /** The value as the form leaves it. Nothing, where the key is to be left out. */
  read(posted: Posted): unknown;
}

/** Where a field stands. */
export interface Slot {
  /** Its name in the form. */
  readonly name: string;
  readonly label: Value;
  readonly value: unknown;
  /** Its path with `ANY` for each id, which finds its like elsewhere in the position. */
  readonly pattern: readonly string[];
}

export class Controls {
  constructor(
    readonly words: FieldWords,
    readonly voice: Voice,
  ) {}

  number(slot: Slot): Field {
    return this.typed(slot, 'number', String(slot.value ?? ''), Number);
  }

  text(slot: Slot): Field {
    return this.typed(slot, 'text', String(slot.value ?? ''), (text) => text);
  }

  /** For what no other control can hold. */
  yaml(slot: Slot): Field {
    return this.typed(slot, 'text', slot.value === null ? '' : (JSON.stringify(slot.value) ?? ''), readLoosely);
  }

  flag({ name, label, value }: Slot): Field {
    const isOn = value === true;
    const read = (posted: Posted): unknown => (name in posted && (posted[name] === 'on') !== isOn ? !isOn : value);
    return { view: { control: 'flag', label: this.voice.say(label), name, value: isOn }, read };
  }

  /** `blank` is what choosing nothing means. */
  select(slot: Slot, kinds: readonly Kind[], blank?: null): Field {
    const chosen = typeof slot.value === 'string' ? slot.value : '';
    const { view, read } = this.typed(slot, 'select', chosen, (id) => id);
    const options = this.optionsOf([...kinds, { kind: '', ids: chosen ? [chosen] : [] }], slot);
    return { view: { ...view, options }, read: (posted) => read(posted) ?? (chosen ? blank : slot.value) };
  }

  group(label: Value, fields: readonly Field[], more: readonly Field[] = []): FieldView {
    const views = (list: readonly Field[]): FieldView[] => list.map(({ view }) => view);
    const said = this.voice.say(label);
    return { control: 'group', label: said, fields: views(fields), more: views(more), addsTo: said };
  }

  sorted(options: readonly Option[]): Option[] {
    const { compare } = new Intl.Collator(this.voice.language, { numeric: true });
    return options.length > LONGEST_UNSORTED ? options.toSorted((a, b) => compare(a.label, b.label)) : [...options];
  }

  /** A control that was left as it was gives the very value back. */
  private typed(slot: Slot, control: FieldView['control'], shown: string, parse: (text: string) => unknown): Field {
    const { name, label, value } = slot;
    const read = (posted: Posted): unknown => {
      const text = String(posted[name] ?? shown).trim();
      if (text === shown.trim()) return value;
      return text === '' ? undefined : parse(text);
    };
    return { view: { control, label: this.voice.say(label), name, value: shown }, read };
  }

  /** Each id once, under the first kind that has it. */
  private optionsOf(kinds: readonly Kind[], { pattern, value }: Slot): FieldView['options'] {
    const { voice, words } = this;
    const listed = new Set<string>();
    const groups = kinds.map(({ kind, ids }) => {
      const fresh = ids.filter((id) => !listed.has(id) && listed.add(id));
      const options = fresh.map((id) => ({
        id,
        label: voice.say(words.id(id, pattern, kind)),
        isChosen: id === value,
      }));
      return { label: voice.say(words.kind(kind)), options: this.sorted(toldApart(options)) };
    });
    return groups.filter(({ options }) => options.length > 0);
  }
}

/** Several cards may have one title. */
function toldApart(options: readonly Option[]): Option[] {
  const namesakes = groupBy(options, ({ label }) => label);
  const isAlone = ({ label }: Option): boolean => namesakes.get(label)?.length === 1;
  return options.map((option) => (isAlone(option) ? option : { ...option, label: `${option.label} (${option.id})` }));
}
