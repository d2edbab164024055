import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { shipped } from '../files/package-root.ts';

/** Fills one of the commented files that a host starts from. */
export function fillFile(name: string, values: object): string {
  const source = readFileSync(shipped('templates', 'files', `${name}.hbs`), 'utf8');
  return Handlebars.compile(source, { noEscape: true })(values);
}
