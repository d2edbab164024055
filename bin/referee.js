#!/usr/bin/env node
import module from 'node:module';
import { fileURLToPath } from 'node:url';

// From Node 22 on. Where the folder can't be written, the command only starts more slowly.
module.enableCompileCache?.(fileURLToPath(new URL('../dist/cache', import.meta.url)));
await import('../dist/bundle/main.js');
