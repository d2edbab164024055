/** What the mailbox's own provider says of the sender's domain, in its Authentication-Results header (RFC 8601). */

import { domainOf } from '../../files/addresses.ts';
import { MICROSOFT_HOST, UNNAMED_HOST } from '../providers.ts';

/** One result, such as `dmarc=fail (p=reject) header.from=example.org`. */
interface Clause {
  readonly words: string[];
  readonly remarks: string[];
}

/** Google and OpenDMARC name the policy in a comment, and Microsoft and others in a property. */
const REJECT_PROPERTY = /^(?:action|policy\.[\w-]+)=(?:o\.?|pct\.)?reject$/;

export function passesDmarc(topHeader: string, host: string | undefined, from: string): boolean {
  const verdicts = verdictsOf(topHeader, host);
  const isPass = ({ words }: Clause): boolean =>
    words[0] === 'dmarc=pass' && words.includes(`header.from=${domainOf(from)}`);
  return from !== '' && verdicts.length > 0 && verdicts.every(isPass);
}

/** The mail failed, and the domain's owner asks that such mail be refused. */
export function isForged(topHeader: string, host: string | undefined, from: string): boolean {
  return verdictsOf(topHeader, host).some((verdict) => verdict.words[0] === 'dmarc=fail' && rejects(verdict, from));
}

function rejects({ words, remarks }: Clause, from: string): boolean {
  const isSubdomain = !words.includes(`header.from=${domainOf(from)}`);
  const policy = isSubdomain && remarks.some((remark) => remark.startsWith('sp=')) ? 'sp' : 'p';
  return (
    words.some((word) => REJECT_PROPERTY.test(word)) ||
    [policy, 'policy', 'dis'].some((name) => remarks.includes(`${name}=reject`))
  );
}

/** Anyone can write this header, so only the top one counts, and only from the host that the settings name. */
function verdictsOf(topHeader: string, host: string | undefined): Clause[] {
  if (host === undefined) return [];
  const clauses = clausesOf(topHeader.toLowerCase());
  if (!isFromHost(clauses[0]?.words[0] ?? '', host)) return [];
  return clauses.filter(({ words }) => words[0]?.startsWith('dmarc='));
}

function isFromHost(firstWord: string, host: string): boolean {
  if (host === UNNAMED_HOST) return firstWord === MICROSOFT_HOST || firstWord.startsWith('spf=');
  if (firstWord.includes('=')) return false;
  return host.startsWith('*.') ? firstWord.endsWith(host.slice(1)) : firstWord === host;
}

/** Comments and quoted strings repeat what the sender wrote, so neither may open a clause. */
function clausesOf(header: string): Clause[] {
  let clause = { text: '', comments: '' };
  const clauses = [clause];
  for (const { character, isComment } of charactersOf(header)) {
    if (isComment) clause.comments += character;
    else if (character !== ';') clause.text += character;
    else {
      clause = { text: '', comments: '' };
      clauses.push(clause);
    }
  }
  return clauses.map(({ text, comments }) => ({ words: wordsOf(text), remarks: wordsOf(comments) }));
}

function* charactersOf(header: string): Generator<{ character: string; isComment: boolean }> {
  let depth = 0;
  let quoted = false;
  for (const character of header.replace(/\\./g, '_')) {
    if (character === '"' && depth === 0) quoted = !quoted;
    else if (quoted) yield { character: character.replace(/[^\w.-]/, '_'), isComment: false };
    else {
      if (character === '(') depth += 1;
      yield { character, isComment: depth > 0 };
      if (character === ')') depth = Math.max(0, depth - 1);
    }
  }
}

function wordsOf(text: string): string[] {
  return text
    .replace(/[\s,;()]+/g, ' ')
    .replace(/ ?= ?/g, '=')
    .trim()
    .split(' ');
}
