import Handlebars from 'handlebars';

export type Helpers = Readonly<Record<string, Handlebars.HelperDelegate>>;
export type Template = (context: object, options?: Handlebars.RuntimeOptions) => string;

/** Handlebars calls these two by itself. */
const HOOKS = ['helperMissing', 'blockHelperMissing'];

const BUILT_IN: Helpers = Handlebars.create().helpers;
const handlebars = Handlebars.create();
for (const name of Object.keys(BUILT_IN)) {
  if (!HOOKS.includes(name)) handlebars.unregisterHelper(name);
}

/**
 * Handlebars wraps every helper anew each time a template runs, which takes longer than filling a short one.
 * So a template is given only the helpers that it names, unless it has a partial that may need others.
 */
export function compileTemplate(
  source: string,
  own: Helpers,
  options: CompileOptions,
  rewrite?: Handlebars.Visitor,
): Template {
  const program = Handlebars.parseWithoutProcessing(source);
  rewrite?.accept(program);
  const mentions = new Mentions();
  mentions.accept(program);
  const all = Object.entries({ ...BUILT_IN, ...own }).filter(([name]) => !HOOKS.includes(name));
  const helpers = Object.fromEntries(all.filter(([name]) => mentions.hasPartial || mentions.names.has(name)));
  const template = handlebars.compile(program, options);
  return (context, runtime) => template(context, { ...runtime, helpers });
}

class Mentions extends Handlebars.Visitor {
  readonly names = new Set<string>();
  hasPartial = false;

  override PathExpression({ original }: hbs.AST.PathExpression): void {
    this.names.add(original);
  }

  override PartialStatement(): void {
    this.hasPartial = true;
  }

  override PartialBlockStatement(): void {
    this.hasPartial = true;
  }
}
