/** Mail addresses: which are fit to send to, and which spellings reach one mailbox. */

import { domainToASCII } from 'node:url';

interface Spellings {
  readonly domains: readonly string[];
  readonly name: (typed: string) => string;
}

/** Providers that give every account several spellings, so that no two people can hold one each. */
const SPELLINGS: readonly Spellings[] = [
  { domains: ['gmail.com', 'googlemail.com'], name: (typed) => typed.replaceAll('.', '') },
  {
    domains: ['yandex.ru', 'ya.ru', 'yandex.com', 'yandex.by', 'yandex.kz', 'yandex.ua'],
    name: (typed) => typed.replaceAll('.', '-'),
  },
  { domains: ['icloud.com', 'me.com', 'mac.com'], name: (typed) => typed },
];

/** One mailbox, with nothing in it that could add a recipient or a header. */
export function isAddress(text: string): boolean {
  return text.length <= 254 && /^[^\s\p{C}@<>()[\],;:"\\]+@[^\s\p{C}@<>()[\],;:"\\/]+$/u.test(text);
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

/** In lower case, and with an international domain in the `xn--` form that mail servers use. */
export function plainAddress(typed: string): string {
  const inAscii = (domain: string): string => (/\P{ASCII}/u.test(domain) && domainToASCII(domain)) || domain;
  return typed.toLowerCase().replace(/(?<=@)[^@]*$/, inAscii);
}

/** Equal for all spellings of one mailbox. It is only compared: mail goes to the address as its owner gave it. */
export function mailboxOf(address: string): string {
  const plain = plainAddress(address);
  const domain = domainOf(plain);
  // `name+tag@` is delivered to `name@` (RFC 5233).
  const name = plain.slice(0, -domain.length - 1).replace(/(?<=.)\+.*/, '');
  const known = SPELLINGS.find(({ domains }) => domains.includes(domain));
  return known ? `${known.name(name)}@${known.domains[0]}` : `${name}@${domain}`;
}
