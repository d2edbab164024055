import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Words } from '../protocol/words.ts';

export const WordsContext = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  const words = useContext(WordsContext);
  if (!words) throw new Error('The page was started without its words.');
  return words;
}
