import { type Name, spellings } from '../../../base/names.ts';
import { phrase } from '../../../base/phrase.ts';
import { forceOf, sumOf } from '../../../kit/board/counts.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Reader } from '../../../kit/orders/reader.ts';
import { isNumber } from '../../../kit/orders/words.ts';
import {
  DAMAGED,
  FACILITIES,
  type Force,
  GOODS,
  type Good,
  type Goods,
  isWork,
  repaired,
  type Target,
  targetOf,
  type Unit,
} from '../board/units.ts';
import type { WorldNames } from '../board/world.ts';
import { Grammar, type UnitRequest as Request } from '../shared/grammar.ts';
import { unitName } from '../shared/report-parts.ts';
import { CLAUSE_WORDS, type Clause, FACTORY_WORDS } from './keywords.ts';
import type { Selection, UnitRequest } from './order.ts';

/** Any English name or alias may take a plural: "2 subs", "3 bombers". */
function withPlurals(good: Good, name: Name): string[] {
  const forms = spellings(good, name);
  const plurals = forms.filter((form) => /[a-rt-z]$/i.test(form)).map((form) => `${form.replace(/ry$/, 'rie')}s`);
  return [...forms, ...plurals];
}

/** The parts of this game's orders: units, facilities and clauses. */
export class Terms extends Grammar<Good> {
  readonly targets: Lexicon<Target>;
  private readonly clauses = Lexicon.ofKeywords(CLAUSE_WORDS);

  constructor(names: WorldNames) {
    super(new Lexicon(GOODS.map((good) => [good, withPlurals(good, names.unit[good])])), Lexicon.ofNames(names.place));
    const facilities = FACILITIES.map((each) => [targetOf(each), spellings(each, names.unit[each])] as const);
    this.targets = new Lexicon<Target>([['factory', FACTORY_WORDS], ...facilities]);
  }

  accept(reader: Reader, clause: Clause): boolean {
    return reader.acceptKeyword(this.clauses, clause);
  }

  startsClause(reader: Reader, ...clauses: readonly Clause[]): boolean {
    return reader.peek(this.clauses)?.meanings.some((meaning) => clauses.includes(meaning)) ?? false;
  }

  startsRounds(reader: Reader): boolean {
    const follows = this.clauses.match(reader.words, reader.at + 1)?.meanings ?? [];
    return this.startsClause(reader, 'after') || (isNumber(reader.next) && follows.includes('rounds'));
  }

  /** "after 2 rounds", "after round 2", or "2 라운드 후". */
  rounds(reader: Reader, least: number): number {
    this.accept(reader, 'after');
    this.accept(reader, 'rounds');
    const count = reader.expectCount(least);
    this.accept(reader, 'rounds');
    this.accept(reader, 'after');
    return count;
  }

  target(reader: Reader): Target {
    reader.acceptWord('the');
    return reader.expect(this.targets, phrase('aa1940.a-facility'));
  }

  optionalTarget(reader: Reader): Target | undefined {
    return this.accept(reader, 'on') || reader.peek(this.targets) ? this.target(reader) : undefined;
  }

  /** Units and facilities with their counts. */
  goods(reader: Reader): Goods {
    const start = reader.at;
    reader.acceptCount();
    if (!reader.peek(this.units) && reader.peek(this.targets)) reader.refuse(phrase('aa1940.which-factory'));
    reader.at = start;
    const forces = this.unitList(reader).map((request) => {
      const { unit, count, state } = this.settled(reader, request);
      if (count === 'all' || state) reader.refuse(phrase('axis-allies.plain-counts-only'));
      return forceOf(unit, count);
    });
    return sumOf(forces);
  }

  force(reader: Reader): Force {
    const goods = this.goods(reader);
    for (const good of GOODS.filter((each) => goods[each])) this.unit(reader, good);
    return goods;
  }

  unitSelection(reader: Reader): Selection {
    const selection = this.selection(reader);
    return selection === 'all' ? selection : selection.map((request) => this.unitRequestOf(reader, request));
  }

  /** C10: types, with no counts. */
  types(reader: Reader): Unit[] {
    return [...new Set(this.unitTypes(reader).map((good) => repaired(this.unit(reader, good))))];
  }

  private unitRequestOf(reader: Reader, request: Request<Good>): UnitRequest {
    const settled = this.settled(reader, request);
    return { ...settled, unit: this.unit(reader, settled.unit) };
  }

  /** "damaged bb" is a type of its own, and only a transport is empty or loaded. */
  private settled(reader: Reader, request: Request<Good>): Request<Good> {
    const { unit, count, state } = request;
    if (!state || (state !== 'damaged' && unit === 'transport')) return request;
    const damaged = state === 'damaged' && !isWork(unit) ? DAMAGED[unit] : undefined;
    return damaged ? { unit: damaged, count } : reader.refuse(phrase('aa1940.wrong-state', { unit: unitName(unit) }));
  }

  private unit(reader: Reader, good: Good): Unit {
    return isWork(good) ? reader.refuse(phrase('aa1940.not-a-unit', { unit: unitName(good) })) : good;
  }
}
