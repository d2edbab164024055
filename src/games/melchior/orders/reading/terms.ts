/** Groups a line's words into the things that it speaks of, each with its count and its preposition. */

import { isKorean } from '../../../../kit/index.ts';
import { canBe, isFigure, isLink, isVerb, type Meant, meaningOf, NAME_KINDS, type Token } from './tokens.ts';

const ROLES = ['from', 'to', 'against', 'until', 'at', 'with', 'via', 'price'] as const;
const DETERMINERS = ['new', 'all', 'both', 'rest'] as const;
/** «Отряд лучников» is one unit. */
const ONE_PIECE = /^(?:unit|company|единиц[ау]|отряд|юнит)$/i;
const SOME_PIECES = /^(?:units|companies|отряды|отрядов|юниты)$/i;

export type Role = (typeof ROLES)[number] | 'none';

export interface Term extends Meant {
  /** A garrison has its city's meanings. A `word` stands for something else, or for nothing: «столица», «её». */
  readonly is: 'name' | 'army' | 'garrison' | 'number' | 'money' | 'turns' | 'word';
  /** Index of its first word. */
  readonly at: number;
  /** An army's slot, or how many. */
  readonly number?: Meant;
  readonly role: Role;
  /** The preposition that gave the role, as typed. */
  readonly preposition?: string;
  readonly which?: (typeof DETERMINERS)[number];
  /** What parts it from the term before: a comma or «и»; or else an arrow, «затем» or a verb. */
  readonly joint?: 'and' | 'next';
  readonly isAside?: boolean;
}

type Lead = Pick<Term, 'role' | 'preposition' | 'which' | 'joint'>;

export function termsOf(tokens: readonly Token[]): Term[] {
  const all = new Gatherer(significant(tokens)).gather();
  const terms = all.some((term) => canBe(term, 'place')) ? all.filter((term) => !isLink(term, 'there')) : all;
  const namesForce = terms.some((term) => isForce(term) || canBe(term, 'unit') || isPerson(term));
  // «Ход 1 армии: в Анжу»
  if (isLink(terms[0], 'turns') && terms[0]?.is === 'word' && terms[1]?.is === 'army') terms.shift();
  if (namesForce) return terms.filter((term) => !isLink(term, 'troops'));
  return terms.map((term) => (isLink(term, 'troops') ? { ...term, is: 'army' } : term));
}

export function isForce({ is }: Term): boolean {
  return is === 'army' || is === 'garrison';
}

export function isPerson(token: Meant): boolean {
  return canBe(token, 'commander') || isLink(token, 'ruler');
}

function isCounted(token: Token | undefined): boolean {
  return canBe(token, 'unit', 'good', 'building');
}

/** Less the words that only dress another. */
function significant(all: readonly Token[]): Token[] {
  const tokens = all.filter((token) => !isLink(token, 'filler') || canBe(token, ...NAME_KINDS));
  return tokens.flatMap((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isOne = ONE_PIECE.test(token.typed) && !isFigure(before) && isCounted(after);
    if (isOne) return { ...token, meanings: [{ kind: 'numeral', id: '1' }] };
    // «Отряды СВ» lack a count, and are refused for that.
    if (SOME_PIECES.test(token.typed) && !isFigure(before) && isCounted(after))
      return { ...token, meanings: [{ kind: 'numeral', id: '0' }] };
    // «Аро с его войском»
    const isPossessive =
      isLink(token, 'it') && isLink(after, 'army', 'troops') && tokens.slice(0, index).some(isPerson);
    return isLink(token, 'piece') || isPossessive || dressesName(before, token, after) ? [] : token;
  });
}

/** «г. Руан», "Rouen city", «король Филипп II». */
function dressesName(before: Token | undefined, token: Token, after: Token | undefined): boolean {
  if (isLink(token, 'city')) return canBe(after, 'place') || (canBe(before, 'place') && !/[а-я]/i.test(token.typed));
  if (isLink(token, 'ruler')) return canBe(after, 'commander');
  return canBe(before, 'commander') && /^[IV]+$/.test(token.typed) && !isLink(after, 'army');
}

class Gatherer {
  private readonly terms: Term[] = [];
  private at = 0;
  private lead: Lead = { role: 'none' };

  constructor(private readonly tokens: readonly Token[]) {}

  gather(): Term[] {
    for (let token = this.peek(0); token; token = this.peek(0)) {
      if (isFigure(token)) this.afterNumber(token);
      else if (canBe(token, ...NAME_KINDS)) this.name(token);
      else if (isLink(token, 'army')) this.armiesAfter(token);
      else if (isLink(token, 'garrison')) this.garrisons(token);
      else if (isLink(token, 'money') && isFigure(this.peek(1))) this.add('money', token, 2, this.peek(1));
      else if (isLink(token, 'troops', 'city', 'capital', 'ruler', 'it', 'there', 'victory', 'turns', 'otherwise'))
        this.word(token);
      else this.link(token);
    }
    const last = this.tokens.at(-1);
    if (last && isLink(last, ...ROLES, ...DETERMINERS)) this.add('word', last, 0);
    return this.terms;
  }

  private peek(ahead: number): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  private add(is: Term['is'], token: Token, length: number, number?: Token): void {
    const { typed, meanings, at, isAside } = token;
    const particle = token.particle === 'in' ? 'to' : token.particle;
    const role = particle === 'none' ? this.lead.role : particle;
    this.terms.push({ ...this.lead, is, typed, meanings, at, isAside, number, role });
    this.at += length;
    this.lead = { role: 'none', joint: isKorean(token) && /[와과]$/.test(typed) ? 'and' : undefined };
  }

  /** «2 СВ», «20 д», «1 армию», «1 и 2 армиями». */
  private afterNumber(number: Token): void {
    const next = this.peek(1) as Token;
    const army = this.armyAfterSlots();
    const counts = !canBe(number, 'ordinal');
    if (army) this.armiesBefore(number, army);
    else if (counts && isCounted(next)) this.add('name', next, 2, number);
    else if (counts && isLink(next, 'money')) this.add('money', next, 2, number);
    else if (counts && isLink(next, 'turns')) this.add('turns', next, 2, number);
    else if (isLink(next, 'new') && isLink(this.peek(2), 'army')) {
      this.lead = { ...this.lead, which: 'new' };
      this.add('army', this.peek(2) as Token, 3, number);
    } else this.add('number', number, 1, number);
  }

  private armyAfterSlots(): Token | undefined {
    let ahead = 1;
    while (isLink(this.peek(ahead), 'and') && isFigure(this.peek(ahead + 1))) ahead += 2;
    return isLink(this.peek(ahead), 'army') ? this.peek(ahead) : undefined;
  }

  private armiesBefore(number: Token, army: Token): void {
    const isLast = this.peek(1) === army;
    // «Две армии» are not army 2.
    const isCount = canBe(number, 'numeral');
    if (isCount && meaningOf(number, 'numeral') === '2') this.lead = { ...this.lead, which: 'both' };
    this.add('army', army, 2, isCount ? undefined : number);
    if (!isLast) this.lead = { role: 'none', joint: 'and' };
  }

  /** "army 1", "armies 1 and 2"; but in «в армию 2 Луч» the number counts. */
  private armiesAfter(army: Token): void {
    const isSlot = (ahead: number): boolean =>
      isFigure(this.peek(ahead)) && !isLink(this.peek(ahead + 1), 'army', 'money');
    const counts = (ahead: number): boolean => isCounted(this.peek(ahead + 1)) && !canBe(this.peek(ahead), 'ordinal');
    const isCountedAfter = isFigure(this.peek(3)) && !isCounted(this.peek(4));
    if (!isSlot(1) || (counts(1) && !isCountedAfter)) {
      this.add('army', army, 1);
      return;
    }
    this.add('army', army, 2, this.peek(1));
    while (isLink(this.peek(0), 'and') && isSlot(1) && !counts(1)) {
      this.lead = { role: 'none', joint: 'and' };
      this.add('army', army, 2, this.peek(1));
    }
  }

  /** «гарнизон Реймса», «гарнизоны Реймса и Булони». A city that stands elsewhere is found by the cursor. */
  private garrisons(garrison: Token): void {
    const of = (city: Token): Token => ({ ...garrison, meanings: city.meanings });
    const isNamedNext = (): boolean => canBe(this.peek(1), 'place') && !isKorean(garrison);
    if (!isNamedNext()) {
      this.add('garrison', garrison, 1);
      return;
    }
    do {
      this.add('garrison', of(this.peek(1) as Token), 2);
      if (isLink(this.peek(0), 'and') && isNamedNext()) this.lead = { role: 'none', joint: 'and' };
    } while (this.lead.joint && isNamedNext());
  }

  /** A count may follow its thing too: «Х/о 2 ед.», 창병 2. A sum of money is never one. */
  private name(token: Token): void {
    const count = this.peek(1);
    const isCount = canBe(count, 'number', 'numeral') && !isLink(this.peek(2), 'army', 'money', 'turns');
    if (isCounted(token) && isCount) this.add('name', token, 2, count);
    else this.add('name', token, 1);
  }

  private word(token: Token): void {
    this.add('word', token, 1);
    if (isLink(token, 'victory')) this.lead = { role: 'none', joint: 'next' };
  }

  private link(token: Token): void {
    const role = ROLES.find((each) => isLink(token, each));
    const which = DETERMINERS.find((each) => isLink(token, each));
    const last = this.terms.at(-1);
    if (role) this.lead = { ...this.lead, role, preposition: token.typed };
    else if (which) this.lead = { ...this.lead, which };
    else if (isLink(token, 'and')) this.lead = { ...this.lead, joint: this.lead.joint ?? 'and' };
    else if (isLink(token, 'next')) this.lead = { ...this.lead, joint: 'next' };
    else if (isLink(token, 'passing') && last) this.terms.splice(-1, 1, { ...last, role: 'via' });
    // «в порядке пополнения», «на пиратов», «весь флот»: what led up to this word belonged to it.
    else if (!canBe(token, 'link')) this.lead = { role: 'none', joint: isVerb(token) ? 'next' : this.lead.joint };
    this.at += 1;
  }
}
