import { build, install } from './checkout.js';

install();
// A terminal game does not wait for the pages: the server builds them when it starts.
build(['cli']);
// npm runs scripts in the checkout's root, but a file's name means the folder where the user typed it.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/tiltyard.js');
