import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { shipped } from '../../src/files/package-root.ts';

/** Every import in the source, of types too: `{ from, to }`, with paths below `src/`, or `{ from, library }`. */
export function sourceImports() {
  const files = readdirSync(shipped('src'), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  return files.flatMap((file) => {
    const from = file.replaceAll(sep, '/');
    const specifiers = readFileSync(shipped('src', file), 'utf8').matchAll(
      /(?:^(?:import|export|\})[^'\n]* from |^import |\bimport\()'([^']+)'/gm,
    );
    return [...specifiers].map(([, name]) =>
      name.startsWith('.') ? { from, to: posix.join(posix.dirname(from), name) } : { from, library: name },
    );
  });
}

/** An import joins the two entries, files or folders, at which its two paths part. */
function entriesJoinedBy({ from, to }) {
  const [here, there] = [from.split('/'), to.split('/')];
  const depth = here.findIndex((part, index) => part !== there[index]) + 1;
  return [here.slice(0, depth).join('/'), there.slice(0, depth).join('/')];
}

/** Each circle among the entries of one folder, as the imports that make it. */
export function cyclesIn(imports) {
  const links = new Map();
  for (const each of imports.filter(({ to }) => to)) {
    const [here, there] = entriesJoinedBy(each);
    links.set(here, (links.get(here) ?? new Map()).set(there, `${each.from} → ${each.to}`));
  }
  const cycles = [];
  const finished = new Set();
  const walk = (trail) => {
    const here = trail.at(-1);
    if (finished.has(here)) return;
    for (const there of links.get(here)?.keys() ?? []) {
      const circle = trail.includes(there) ? trail.slice(trail.indexOf(there)) : undefined;
      if (circle) cycles.push(circle.map((entry, index) => links.get(entry).get(circle[index + 1] ?? there)));
      else walk([...trail, there]);
    }
    finished.add(here);
  };
  for (const entry of links.keys()) walk([entry]);
  return cycles;
}
