import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { shipped } from '../../src/files/package-root.ts';

export const drand = JSON.parse(readFileSync(shipped('test', 'support', 'drand.json'), 'utf8'));

/** A drand relay on loopback. `answer` may replace a round's beacon with another body, or with null for silence. */
export async function startRelay(answer = (beacon) => beacon) {
  const server = createServer((request, response) => {
    const beacon = drand.beacons.find(({ round }) => request.url === `/${drand.info.hash}/public/${round}`);
    const body = answer(beacon);
    if (body === undefined) response.writeHead(404).end();
    else if (body !== null) response.end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}
