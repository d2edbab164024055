import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** A bundle holds copies of these packages, so their licences go beside it. */
export function writeLicences(folder, packages) {
  writeFileSync(`${folder}/LICENSES.txt`, packages.map(licenceOf).join('\n\n'));
}

function licenceOf(name) {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
}
