#!/usr/bin/env node
import module from 'node:module';
import { fileURLToPath } from 'node:url';

// A mail server bounces the mail at any status but 75. This stands here, so that it covers a broken install too.
const args = process.argv.slice(2);
const isFlagOrValue = (word, index) => word.startsWith('-') || args[index - 1]?.startsWith('-');
if (args.find((word, index) => word === 'deliver' || !isFlagOrValue(word, index)) === 'deliver') {
  process.on('exit', (status) => {
    const hasNoMail = process.stdin.readableEnded && process.stdin.bytesRead === 0;
    if (status !== 0 && !hasNoMail) process.exitCode = 75;
  });
}

// From Node 22 on. Where the folder can't be written, the command only starts more slowly.
module.enableCompileCache?.(fileURLToPath(new URL('../dist/cache', import.meta.url)));
await import('../dist/bundle/main.js');
