// Tells the type checker each message's code and values, so that a phrase with a wrong one fails the check.
// English says which codes there are and which values they need. The other languages may use more values.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse as parsePath } from 'node:path';
import Handlebars from 'handlebars';
import { parse } from 'yaml';

const MESSAGES = 'templates/messages';
const NUMERIC_HELPERS = ['num', 'signed', 'percent', 'plural'];

/** Each use of a value in a piece of a message. One in or under an `#if` may go unshown, so it is optional. */
function usesIn(node, isOptional = false) {
  const within = (nodes, optional = isOptional) => nodes.flatMap((each) => usesIn(each, optional));
  switch (node?.type) {
    case 'Program':
      return within(node.body);
    case 'PathExpression':
      return node.data || node.parts.length === 0 ? [] : [{ name: node.parts[0], isOptional }];
    case 'BlockStatement':
      return within([...node.params, node.program, node.inverse], true);
    case 'MustacheStatement':
    case 'SubExpression': {
      const uses = within(node.params.length > 0 ? node.params : [node.path]);
      const isNumeric = NUMERIC_HELPERS.includes(node.path.original) && node.params[0]?.parts?.length === 1;
      return isNumeric ? uses.with(0, { ...uses[0], isNumeric }) : uses;
    }
    default:
      return [];
  }
}

function readUses(language) {
  const entries = readdirSync(`${MESSAGES}/${language}`).flatMap((file) =>
    Object.entries(parse(readFileSync(`${MESSAGES}/${language}/${file}`, 'utf8'))).map(([key, variants]) => [
      `${parsePath(file).name}.${key}`,
      [variants].flat().flatMap((text) => usesIn(Handlebars.parse(text))),
    ]),
  );
  return new Map(entries);
}

const union = (uses) => [...new Set(uses.map(({ name }) => `'${name}'`))].join(' | ') || 'never';

const languages = readdirSync(MESSAGES).map(readUses);
const members = [...readUses('en')].map(([code, english]) => {
  const needs = union(english.filter((use) => !use.isOptional));
  const takes = union(languages.flatMap((uses) => uses.get(code) ?? []));
  return `    '${code}': { needs: ${needs}; takes: ${takes}; counts: ${union(english.filter((use) => use.isNumeric))} };`;
});

const lines = ["import '../src/base/phrase.ts';", "declare module '../src/base/phrase.ts' {", '  interface Messages {'];
mkdirSync('generated', { recursive: true });
writeFileSync('generated/messages.d.ts', [...lines, ...members, '  }', '}', ''].join('\n'));
