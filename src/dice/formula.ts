/** The dice of a free roll, as its request writes them: 3d6+1. The referee and the verifier must read it alike. */

export interface Formula {
  readonly count: number;
  readonly sides: number;
  readonly modifier: number;
}

const FORMULA = /(?<![\p{L}\d])(\d{0,3}) ?[dдк](\d{1,4})(?: ?([+-]) ?(\d{1,4}))?(?= |$)/iu;

/** The first formula in a line, with the words on either side of it. */
export function findFormula(text: string): { formula: Formula; before: string; after: string } | undefined {
  const line = text.replace(/\s+/g, ' ');
  const match = FORMULA.exec(line);
  if (!match) return undefined;
  const [whole, count, sides, sign, amount = '0'] = match;
  const modifier = sign === '-' ? 0 - Number(amount) : Number(amount);
  return {
    formula: { count: Number(count || 1), sides: Number(sides), modifier },
    before: line.slice(0, match.index).trim(),
    after: line.slice(match.index + whole.length).trim(),
  };
}

export function writeFormula({ count, sides, modifier }: Formula): string {
  return `${count}d${sides}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}
