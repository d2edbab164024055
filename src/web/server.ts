import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { codeOf, messageOf, RefusedError } from '../files/errors.ts';
import type { WebConfig } from '../referee/game/config.ts';
import type { Home } from '../referee/game/home.ts';
import { createApp } from './app.ts';

export interface Pages {
  /** With the port that was found. */
  readonly web: WebConfig;
  close(): Promise<void>;
}

interface PageOptions {
  /** If the port is taken, so many after it are tried. */
  readonly sparePorts?: number;
  /** Tells the daemon that a page has left it work. */
  readonly wakeDaemon?: () => void;
}

export async function startPages(home: Home, wanted: WebConfig, options: PageOptions = {}): Promise<Pages> {
  const { sparePorts = 0, wakeDaemon } = options;
  const server = await listen(wanted, wanted.port + sparePorts);
  const web = { ...wanted, port: (server.address() as AddressInfo).port };
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await once(server, 'close');
  };
  try {
    server.on('request', getRequestListener(createApp(home, web, wakeDaemon).fetch, { overrideGlobalObjects: false }));
  } catch (error) {
    await close();
    throw error;
  }
  return { web, close };
}

async function listen(web: WebConfig, lastPort: number): Promise<Server> {
  const { host, port } = web;
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') {
      throw new RefusedError(
        `The pages can't be served on ${host}, port ${port} (${messageOf(error)}). Mend web.host or web.port in referee.yaml.`,
      );
    }
    if (port < lastPort) return listen({ ...web, port: port + 1 }, lastPort);
    throw new RefusedError(
      `Port ${port} on ${host} is in use. Stop the program that has it, or give another in referee.yaml: web: { port: ${port + 1} }`,
    );
  }
}
