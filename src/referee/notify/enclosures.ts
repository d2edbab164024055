import { stringify } from 'yaml';
import type { Enclosure } from '../../report/letter.ts';

export function yamlFile(filename: string, value: unknown): Enclosure {
  return { filename, contentType: 'text/yaml', text: stringify(value, { aliasDuplicateObjects: false }) };
}
