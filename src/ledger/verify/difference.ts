const LONGEST_QUOTE = 80;

/** Where two JSON values first differ, in words; or nothing where they are equal. */
export function difference(found: unknown, due: unknown, name: string): string | undefined {
  const first = firstDifference(found, due);
  return first && `${name}${first.path} is ${quoted(first.found)}, and should be ${quoted(first.due)}`;
}

function firstDifference(found: unknown, due: unknown): { path: string; found: unknown; due: unknown } | undefined {
  if (found === due) return undefined;
  if (!isContainer(found) || !isContainer(due) || Array.isArray(found) !== Array.isArray(due)) {
    return { path: '', found, due };
  }
  for (const key of new Set([...Object.keys(due), ...Object.keys(found)])) {
    const inner = firstDifference(own(found, key), own(due, key));
    if (inner) return { ...inner, path: (Array.isArray(due) ? `[${key}]` : `.${key}`) + inner.path };
  }
  return undefined;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function own(container: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(container, key) ? container[key] : undefined;
}

function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'absent';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
