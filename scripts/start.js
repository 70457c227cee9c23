import { subscribe } from 'node:diagnostics_channel';
import { build, install } from './checkout.js';

install();
build(['cli']);
// A terminal game does not wait for the pages: they are built when a server asks, from `serve` or from the menu.
subscribe('tiltyard:pages-needed', () => build(['web']));
// npm runs scripts in the checkout's root, but a file's name means the folder where the user typed it.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/tiltyard.js');
