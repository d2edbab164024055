/** The moderator's desk. */

import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import { wasConfirmed } from '../../referee/commands/moderator/confirmations.ts';
import { deskEntryOf } from '../../referee/commands/moderator/overview.ts';
import type { Home } from '../../referee/game/home.ts';
import { RulesMissing } from '../../referee/game/rulebook.ts';
import { gamesModeratedBy, readGame, tryReadGame, tryReadWhole } from '../../referee/game/transactions.ts';
import { publicGameOf } from '../../referee/notify/public-game.ts';
import { fileResponse } from '../files.ts';
import { requireHost } from '../guard.ts';
import { formOf, LANGUAGE_ROUTE, languageOf, moderatorOf, notFound, privatePages, redirectTo } from '../respond.ts';
import type { Site } from '../site.ts';
import type { Templates } from '../templates.ts';
import { type Command, commandSchema, proposalOf } from './commands.ts';
import { editorFormSchema, editorPage, sceneOf } from './editor/page.ts';
import { DeskGame, isDone } from './game.ts';
import { drop, postOverview, queuedSchema, retry } from './mail.ts';

const GAME_ROUTE = `${LANGUAGE_ROUTE}/games/:id`;

/** A game that can't be opened. `why` is a catalogue key. */
interface StoppedGame {
  readonly id: string;
  readonly why: string;
  readonly detail?: string;
}

export function deskRoutes(home: Home, templates: Templates, site: Site, wakeDaemon: () => void): Hono {
  const show = privatePages(home, templates, 'desk');
  const routes = new Hono();
  const open = (context: Context, id: string): DeskGame | StoppedGame => {
    const read = tryReadWhole(home, id, deskEntryOf);
    if (read.ok) return new DeskGame(home, templates, read.value, languageOf(context));
    return stoppedGame(context, id, read.error);
  };
  const withGame = (context: Context, answer: (game: DeskGame) => Response | Promise<Response>): Promise<Response> => {
    const id = context.req.param('id') ?? '';
    const game = gamesOf(home, context).includes(id) ? open(context, id) : notFound();
    return Promise.resolve(game instanceof DeskGame ? answer(game) : show(context, 'desk-stopped', { game }));
  };

  routes.get(`${LANGUAGE_ROUTE}/`, (context) => {
    const all = gamesOf(home, context).map((id) => open(context, id));
    const games = all.filter((game) => game instanceof DeskGame).toSorted((a, b) => b.urgency - a.urgency);
    const stopped = all.filter((game) => !(game instanceof DeskGame));
    const isHost = moderatorOf(context) === undefined;
    const post = isHost ? postOverview(home, templates, languageOf(context)) : { hidesPost: true };
    return show(context, 'desk', { ...post, stopped, games: games.map((game) => game.summary) });
  });

  for (const [name, settle] of Object.entries({ retry, drop })) {
    routes.post(`${LANGUAGE_ROUTE}/${name}`, requireHost, async (context) => {
      settle(home, await formOf(context, queuedSchema));
      wakeDaemon();
      return redirectTo(context, `desk/${languageOf(context)}/#mail`);
    });
  }

  routes.get(GAME_ROUTE, (context) =>
    withGame(context, async (game) => {
      const command = commandSchema.safeParse(context.req.query()).data;
      return show(context, 'desk-game', await game.page(command));
    }),
  );

  routes.post(GAME_ROUTE, async (context) => {
    const posted = await formOf(context, commandSchema);
    if (isRepeatedHandover(home, context, posted)) return show(context, 'desk-done', { outcome: { is: 'repeated' } });
    return withGame(context, async (game) => {
      const outcome = game.run(posted);
      return show(context, 'desk-game', await game.afresh().page(isDone(outcome) ? undefined : posted, outcome));
    });
  });

  routes.on(['GET', 'POST'], `${GAME_ROUTE}/map`, compress(), async (context) => {
    const form = context.req.method === 'POST' ? await formOf(context, editorFormSchema) : undefined;
    return withGame(context, (game) => show(context, 'desk-map', editorPage(game, context.req.query('open'), form)));
  });

  routes.get(`${GAME_ROUTE}/scene.json`, compress(), (context) =>
    withGame(context, async (game) => context.json((await sceneOf(game)) ?? notFound())),
  );

  routes.get(`${GAME_ROUTE}/pages/:file`, compress(), (context) =>
    withGame(context, async ({ id }) => {
      const file = context.req.param('file') ?? '';
      const text = await site.gameFile(readGame(home, id, publicGameOf), languageOf(context), file, 'desk');
      return fileResponse(context, context.req.path, text ?? notFound(), 'no-store');
    }),
  );
  return routes;
}

/** Looked up at each request, so a handover closes a game to its old moderator at once. */
function gamesOf(home: Home, context: Context): string[] {
  const moderator = moderatorOf(context);
  return moderator === undefined ? home.store.games.ids() : gamesModeratedBy(home, moderator);
}

/** The game is closed to whoever confirms that a second time, who is still owed the word that it is done. */
function isRepeatedHandover(home: Home, context: Context, command: Command): boolean {
  const id = context.req.param('id') ?? '';
  if (command.verb !== 'handover' || gamesOf(home, context).includes(id)) return false;
  const read = tryReadGame(home, id, (game) => wasConfirmed(game, proposalOf(command, languageOf(context)), command));
  return read.ok && read.value;
}

/** Only a fault of the rules is given in full, and only to the host: any other could tell of the position. */
function stoppedGame(context: Context, id: string, fault: Error): StoppedGame {
  if (!(fault instanceof RulesMissing)) return { id, why: 'stopped-damaged' };
  return { id, why: 'stopped-rules', detail: moderatorOf(context) === undefined ? fault.message : undefined };
}
