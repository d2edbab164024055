/** What one form is about: a space with all that stands in it, one nation or the like, or the rest of the position. */

import { idsOf, isRecord, sum } from '../../../base/collections.ts';
import { named, phrase, type Value } from '../../../base/phrase.ts';
import type { Rules } from '../../../kit/contract.ts';
import { tryReading } from '../../../wording/faults.ts';
import { ANY, Choices } from './choices.ts';
import type { Controls, FieldView, Posted } from './controls.ts';
import { Fields } from './fields.ts';
import { fieldsOfPosition, memberOf, type Shape } from './shapes.ts';

type Position = Readonly<Record<string, unknown>>;
type Top = readonly [key: string, shape: Shape];

/** The key by which a piece, such as an army, says where it stands. */
const WHERE = 'at';
/** An object with more fields than this has a form of its own. */
const MOST_INLINE = 4;
const REST = 'rest';

export interface Subject {
  /** `place:ID`, `part:PATH` or `rest`. */
  readonly id: string;
  readonly label: Value;
}

/** One piece of a form, and the position as it leaves it. */
interface Part {
  readonly view: FieldView;
  write(position: Position, posted: Posted): Position;
}

export class Subjects {
  private readonly fields: Fields;
  private readonly tops: readonly Top[];
  private readonly places: readonly string[];

  constructor(
    private readonly rules: Rules,
    private readonly position: Position,
    private readonly controls: Controls,
  ) {
    this.fields = new Fields(controls, new Choices(rules, position));
    this.tops = Object.entries(fieldsOfPosition(rules, position));
    this.places = idsOf(rules.board.spaces);
  }

  get onMap(): Subject[] {
    return this.places.map((id) => ({ id: `place:${id}`, label: named('place', id) }));
  }

  get offMap(): Subject[] {
    const paths = this.tops.flatMap((top) => this.ownForms(top));
    const parts = paths.map((path) => ({ id: `part:${path.join('.')}`, label: this.controls.words.path(path) }));
    return [{ id: REST, label: phrase('web.editor-rest') }, ...parts];
  }

  partsOf({ id }: Subject): Part[] {
    const [kind, name = ''] = id.split(/:(.*)/);
    if (kind === 'place') return [...this.fieldsAt(name), ...this.piecesAt(name)];
    if (kind === REST) return [this.rest()];
    const [key, member] = name.split('.');
    const tops = this.tops.filter(([each]) => each === key);
    return tops.map((top) => (member === undefined ? this.whole(top) : this.member(top, member, '')));
  }

  private ownForms(top: Top): string[][] {
    const [key, shape] = top;
    if (this.isOnMap(top) || !isRecord(this.position[key])) return [];
    if (isLarge(shape)) return [[key]];
    const isCollection = shape.is === 'table' && isLarge(shape.entry);
    return isCollection ? Object.keys(this.tableAt(key)).map((member) => [key, member]) : [];
  }

  private isOnMap(top: Top): boolean {
    return this.isByPlace(top) || fieldsOfPieces(top) !== undefined;
  }

  /** A nation may have the id of its homeland. */
  private isByPlace([key, shape]: Top): boolean {
    const ids = (shape.is === 'table' && shape.ids) || Object.keys(this.tableAt(key));
    const isOfHolders = ids.every((id) => this.rules.board.holders.includes(id));
    return !isOfHolders && ids.every((id) => this.places.includes(id));
  }

  /** A large object has a form of its own. One that isn't there, such as a battle, is for the rules to begin. */
  private isInRest(top: Top): boolean {
    const [, shape] = top;
    return !this.isOnMap(top) && !isLarge(shape.is === 'table' ? shape.entry : shape);
  }

  private fieldsAt(place: string): Part[] {
    const labelOf = ([key, shape]: Top): Value =>
      memberOf(shape, place).is === 'object' ? '' : this.controls.words.key(key);
    const keepsIt = ([, shape]: Top): boolean => shape.is !== 'object' || place in shape.fields;
    return this.tops
      .filter((top) => this.isByPlace(top) && keepsIt(top))
      .map((top) => this.member(top, place, labelOf(top)));
  }

  private piecesAt(place: string): Part[] {
    return this.tops.flatMap((top) => {
      const [key] = top;
      const fields = fieldsOfPieces(top);
      if (!fields) return [];
      const here = Object.entries(this.tableAt(key)).filter(([, piece]) => asRecord(piece)?.[WHERE] === place);
      const pieces = here.map(([id]) => this.member(top, id, this.controls.words.path([key, id])));
      return [...pieces, this.newPiece(key, fields, place)];
    });
  }

  private rest(): Part {
    const tops = this.tops.filter((top) => this.isInRest(top));
    const site = { name: 'f', pattern: [], label: '', value: this.position };
    const field = this.fields.of({ is: 'object', fields: Object.fromEntries(tops) }, site);
    return { view: field.view, write: (position, posted) => asRecord(field.read(posted)) ?? position };
  }

  private whole([key, shape]: Top): Part {
    const site = { name: `f.${key}`, pattern: [key], label: '', value: this.position[key] };
    const field = this.canDoWithout(key) ? this.fields.removable(shape, site) : this.fields.of(shape, site);
    return { view: field.view, write: (position, posted) => withField(position, key, field.read(posted)) };
  }

  /** As a game can without an action that has stopped for a question, which then begins afresh. */
  private canDoWithout(key: string): boolean {
    const read = tryReading(() => this.rules.readPosition(withField(this.position, key, undefined)));
    return read.ok && asRecord(read.value)?.[key] === undefined;
  }

  /** Only a piece can be removed whole. */
  private member(top: Top, id: string, label: Value): Part {
    const [key, table] = top;
    const site = { name: `f.${key}.${id}`, pattern: [key, ANY], label, value: this.tableAt(key)[id] };
    const shape = memberOf(table, id);
    const field = fieldsOfPieces(top) ? this.fields.removable(shape, site) : this.fields.of(shape, site);
    return { view: field.view, write: (position, posted) => withEntry(position, key, id, field.read(posted)) };
  }

  /** Where pieces are numbered by holder, as `rome-2`, each holder's next number is offered. */
  private newPiece(key: string, { [WHERE]: _, ...fields }: Readonly<Record<string, Shape>>, place: string): Part {
    const taken = Object.keys(this.tableAt(key));
    const nextOf = (holder: string, number = 1): string =>
      taken.includes(`${holder}-${number}`) ? nextOf(holder, number + 1) : `${holder}-${number}`;
    const isNumbered = taken.every((id) => /-\d+$/.test(id));
    const kinds = isNumbered
      ? [{ kind: '', ids: this.rules.board.holders.map((holder) => nextOf(holder)) }]
      : undefined;
    const site = { name: `f.${key}`, pattern: [key], label: '', value: undefined };
    const adder = this.fields.newEntry({ is: 'object', fields }, site, kinds);
    return {
      view: this.controls.group(this.controls.words.key(key), [], [adder]),
      write(position, posted) {
        const [added] = Object.entries(asRecord(adder.read(posted)) ?? {});
        return added ? withEntry(position, key, added[0], { [WHERE]: place, ...asRecord(added[1]) }) : position;
      },
    };
  }

  private tableAt(key: string): Position {
    return asRecord(this.position[key]) ?? {};
  }
}

function isLarge(shape: Shape): boolean {
  return shape.is === 'object' && sizeOf(shape) > MOST_INLINE;
}

function sizeOf(shape: Shape): number {
  if (shape.is === 'object') return sum(Object.values(shape.fields).map(sizeOf));
  return shape.is === 'list' ? sizeOf(shape.item) : 1;
}

/** For a table of pieces, the fields of each. */
function fieldsOfPieces([, shape]: Top): Readonly<Record<string, Shape>> | undefined {
  const entry = shape.is === 'table' ? shape.entry : undefined;
  return entry?.is === 'object' && WHERE in entry.fields ? entry.fields : undefined;
}

function asRecord(value: unknown): Position | undefined {
  return isRecord(value) ? value : undefined;
}

function withField(record: Position, key: string, value: unknown): Position {
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...record, [key]: value };
}

function withEntry(position: Position, key: string, id: string, value: unknown): Position {
  const table = asRecord(position[key]) ?? {};
  return value === table[id] ? position : withField(position, key, withField(table, id, value));
}
