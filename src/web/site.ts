/** The public pages as a tree of files. The daemon serves them, and `referee site` writes them. */

import { LRUCache } from 'lru-cache';
import { type Language, phrase } from '../base/phrase.ts';
import type { Home } from '../referee/game/home.ts';
import { findPublicGame, type PublicGame, publicGames } from '../referee/notify/public-game.ts';
import { AUDIT_FORMATS } from '../report/audit/format.ts';
import { Gallery } from './gallery.ts';
import { type Area, GamePages } from './game-pages.ts';
import { RESULTS_DOWNLOADS, RESULTS_PAGE, ResultsPages } from './results.ts';
import { Scenes } from './scenes.ts';
import type { Templates } from './templates.ts';

const ASSETS = ['site.css', 'site.js', 'icon.svg', 'map-view.css', 'public-map.js'];
/** Only a daemon has use for these. */
const DAEMON_ASSETS = ['board.css', 'board.js', 'desk.css', 'desk-map.js'];
const PAGE_CHARACTERS_KEPT = 12_000_000;

const SCENE_FILE = /^board(?:-(0|[1-9]\d*))?\.js$/;
const MAP_FILE = /^map-(0|[1-9]\d*)-(.+)\.svg$/;

export class Site {
  private readonly gallery: Gallery;
  private readonly scenes: Scenes;
  private readonly results: ResultsPages;
  private readonly pages = new LRUCache<string, string>({
    maxSize: PAGE_CHARACTERS_KEPT,
    sizeCalculation: (text, key) => text.length + key.length,
  });

  constructor(
    private readonly home: Home,
    private readonly templates: Templates,
  ) {
    this.gallery = new Gallery(home);
    this.scenes = new Scenes(home);
    this.results = new ResultsPages(home, templates);
  }

  paths(): string[] {
    const gameFiles = publicGames(this.home).flatMap((game) => this.filesOf(game).map((file) => `${game.id}/${file}`));
    const files = ['index.html', RESULTS_PAGE, ...gameFiles];
    const inEachLanguage = this.templates.languages.flatMap((language) => files.map((file) => `${language}/${file}`));
    return ['index.html', ...ASSETS, ...RESULTS_DOWNLOADS, ...inEachLanguage];
  }

  /** Nothing for any path that `paths` doesn't list, but the assets of the board page and the desk. */
  async file(path: string): Promise<string | undefined> {
    if ([...ASSETS, ...DAEMON_ASSETS].includes(path)) return this.templates.asset(path);
    if (RESULTS_DOWNLOADS.includes(path)) return this.results.download(path);
    const { languages } = this.templates;
    if (path === 'index.html') return this.index(path, languages[0] ?? 'en');
    const [code, id = '', file, ...rest] = path.split('/');
    const language = languages.find((each) => each === code);
    if (!language || rest.length > 0) return undefined;
    if (file === undefined && id === RESULTS_PAGE) return this.results.page(language);
    if (file === undefined) return id === 'index.html' ? this.index(path, language) : undefined;
    const game = findPublicGame(this.home, id);
    return game && this.gameFile(game, language, file, 'public');
  }

  async gameFile(game: PublicGame, language: Language, file: string, area: Area): Promise<string | undefined> {
    if (SCENE_FILE.test(file)) return this.scene(game, language, file);
    return MAP_FILE.test(file) ? this.map(game, language, file) : this.keptPage(game, language, file, area);
  }

  private filesOf({ id, turns }: PublicGame): string[] {
    const views = this.gallery.viewIds(id);
    return [
      'index.html',
      'reports.html',
      'standings.html',
      ...AUDIT_FORMATS.map((format) => `audit.${format}`),
      ...(views.length > 0 && turns.length > 0 ? ['board.js', ...turns.map((n) => `board-${n}.js`)] : []),
      ...turns.flatMap((n) => [`turn-${n}.html`, ...views.map((view) => `map-${n}-${view}.svg`)]),
    ];
  }

  private index(path: string, language: Language): string {
    const games = publicGames(this.home).map((game) => this.pagesOf(game, language).summary);
    const values = { games, results: this.templates.voice(language).say(phrase('results.link')) };
    return this.templates.render('index', { path, language, pathIn: (other) => `${other}/index.html` }, values);
  }

  private map(game: PublicGame, language: Language, file: string): string | undefined {
    const [, n, view = ''] = MAP_FILE.exec(file) ?? [];
    if (!game.turns.includes(Number(n)) || !this.gallery.viewIds(game.id).includes(view)) return undefined;
    return this.gallery.map(game.id, Number(n), view, language).svg;
  }

  private async scene(game: PublicGame, language: Language, file: string): Promise<string | undefined> {
    const [, n] = SCENE_FILE.exec(file) ?? [];
    return this.filesOf(game).includes(file)
      ? this.scenes.script(game, language, n === undefined ? n : Number(n))
      : undefined;
  }

  /** A page is made again only when something public has changed in its game. */
  private async keptPage(game: PublicGame, language: Language, file: string, area: Area): Promise<string | undefined> {
    const key = JSON.stringify([area, language, file, game]);
    const page = this.pages.get(key) ?? (await this.pagesOf(game, language, area).page(file));
    if (page !== undefined) this.pages.set(key, page);
    return page;
  }

  private pagesOf(game: PublicGame, language: Language, area: Area = 'public'): GamePages {
    return new GamePages(this.home, this.templates, this.gallery, game, language, area);
  }
}
