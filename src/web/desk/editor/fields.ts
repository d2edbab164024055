/** A form for any part of any position, made from its shape. */

import { isRecord } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { ANY, type Choices, type Kind } from './choices.ts';
import type { Controls, Field, Posted, Slot } from './controls.ts';
import type { Shape } from './shapes.ts';

/** Up to so many counts each get a box of their own, and one of more is picked from a list. */
const MOST_BOXES = 24;
/** Standing orders are the players' own. */
const NOT_EDITED = 'standing';

type Of<Is extends Shape['is']> = Extract<Shape, { is: Is }>;
type Member = readonly [key: string, field: Field];

interface Site extends Slot {
  /** It is part of something that is being added. */
  readonly isNew?: boolean;
}

export class Fields {
  constructor(
    private readonly controls: Controls,
    private readonly choices: Choices,
  ) {}

  of(shape: Shape, site: Site): Field {
    const { controls } = this;
    switch (shape.is) {
      case 'number':
        return controls.number(site);
      case 'flag':
        return controls.flag(site);
      case 'id': {
        const kinds = shape.ids ? [{ kind: '', ids: shape.ids }] : this.choices.ofValues(site.pattern);
        return kinds ? controls.select(site, kinds, shape.isNullable ? null : undefined) : controls.text(site);
      }
      case 'list':
        return this.list(shape, site);
      case 'table':
        return this.table(shape, site);
      case 'object':
        return this.object(shape, site);
      case 'other':
        return controls.yaml(site);
    }
  }

  private object({ fields }: Of<'object'>, site: Site): Field {
    const old = isRecord(site.value) ? site.value : {};
    const members = Object.entries(fields)
      .filter(([key]) => key !== NOT_EDITED)
      .map(([key, shape]): Member => {
        const label = this.controls.words.key(key, site.pattern);
        return [key, this.of(shape, { ...within(site, `.${key}`, key), label, value: old[key] })];
      });
    const isInUse = ([key]: Member): boolean => site.value === undefined || old[key] !== undefined;
    const [used, unused] = [members.filter(isInUse), members.filter((member) => !isInUse(member))];
    const view = this.controls.group(site.label, fieldsIn(used), fieldsIn(unused));
    return {
      view: { ...view, addsTo: used.length > 0 ? '' : view.label },
      read: (posted) => withMembers(site.value, readAll(members, posted)),
    };
  }

  private table({ ids, entry }: Of<'table'>, site: Site): Field {
    const { controls } = this;
    const old = isRecord(site.value) ? site.value : {};
    const kinds = ids ? [{ kind: '', ids }] : this.choices.ofKeys(site.pattern);
    const memberAt = (key: string): Member => {
      const label = controls.words.id(key, site.pattern, kinds?.[0]?.kind);
      return [key, this.removable(entry, { ...within(site, `.${key}`), label, value: old[key] })];
    };
    const members = Object.keys(old).map(memberAt);
    const free = kinds?.map(({ kind, ids: all }) => ({ kind, ids: all.filter((id) => !(id in old)) }));
    const freeIds = free?.flatMap((kind) => kind.ids);
    const hasBoxes = freeIds !== undefined && entry.is === 'number' && freeIds.length <= MOST_BOXES;
    const boxes = hasBoxes ? freeIds.map(memberAt) : [];
    const adders = hasBoxes || freeIds?.length === 0 ? [] : [this.newEntry(entry, site, free)];
    const more = [...fieldsIn(boxes), ...adders];
    return {
      view: site.isNew ? controls.group(site.label, more) : controls.group(site.label, fieldsIn(members), more),
      read(posted) {
        const added = adders.map((adder) => adder.read(posted)).filter(isRecord);
        return withMembers(site.value, Object.assign(readAll([...members, ...boxes], posted), ...added));
      },
    };
  }

  /** A key to choose, and its value. It reads as a table of that one entry, or as nothing. */
  newEntry(shape: Shape, site: Site, kinds: readonly Kind[] | undefined): Field {
    const { controls } = this;
    const slot = { ...site, name: `${site.name}+key`, label: phrase('web.editor-which'), value: undefined };
    const key = kinds ? controls.select(slot, kinds) : controls.text(slot);
    const label = isCompound(shape) ? '' : phrase('web.editor-value');
    const entry = this.of(shape, { ...within(site, '+'), isNew: true, label, value: undefined });
    return {
      view: controls.group('', [key, entry]),
      read(posted) {
        const [id, value] = [key.read(posted), entry.read(posted)];
        return typeof id === 'string' && value !== undefined ? { [id]: value } : undefined;
      },
    };
  }

  /** A single value is removed by clearing it, and an object by a tick. */
  removable(shape: Shape, site: Site): Field {
    const field = this.of(shape, site);
    if (shape.is !== 'object' || site.value === undefined) return field;
    const label = phrase('web.editor-remove');
    const removal = this.controls.flag({ ...within(site, '!'), label, value: false });
    return {
      view: { ...field.view, fields: [...(field.view.fields ?? []), removal.view] },
      read: (posted) => (removal.read(posted) ? undefined : field.read(posted)),
    };
  }

  private list({ item }: Of<'list'>, site: Site): Field {
    const old = Array.isArray(site.value) ? site.value : [];
    const items = old.map((value, index) =>
      this.removable(item, { ...within(site, `.${index}`), label: index + 1, value }),
    );
    const isFolded = isCompound(item);
    const label = isFolded ? '' : phrase('web.editor-add');
    const fresh = this.of(item, { ...within(site, '+'), isNew: true, label, value: undefined });
    return {
      view: this.controls.group(site.label, isFolded ? items : [...items, fresh], isFolded ? [fresh] : []),
      read(posted) {
        const values = [...items, fresh].map((field) => field.read(posted)).filter((value) => value !== undefined);
        return values.length === 0 && old.length === 0 ? site.value : values;
      },
    };
  }
}

function within({ name, pattern, isNew }: Site, suffix: string, key = ANY): Omit<Site, 'label' | 'value'> {
  return { name: name + suffix, pattern: [...pattern, key], isNew };
}

function isCompound({ is }: Shape): boolean {
  return is === 'object' || is === 'table' || is === 'list';
}

function fieldsIn(members: readonly Member[]): Field[] {
  return members.map(([, field]) => field);
}

function readAll(members: readonly Member[], posted: Posted): Record<string, unknown> {
  return Object.fromEntries(members.map(([key, field]) => [key, field.read(posted)]));
}

/** What was not there, and has been given nothing, is still not there. */
function withMembers(old: unknown, members: Readonly<Record<string, unknown>>): unknown {
  const entries = Object.entries({ ...(isRecord(old) && old), ...members }).filter(([, value]) => value !== undefined);
  return entries.length === 0 && !isRecord(old) ? old : Object.fromEntries(entries);
}
