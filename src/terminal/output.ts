import { fstatSync, writeFileSync } from 'node:fs';
import { systemCode } from '../node/files.ts';

const closed = new Set<NodeJS.WriteStream>();
let owesFile = false;

/** From here on a reader who has seen enough, as `| head` has, does not end the command: it has a file to write. */
export function outlastReader(): void {
  owesFile = true;
}

export function isClosed(stream: NodeJS.WriteStream): boolean {
  // A write fails at once, but its event waits for a pause in the work.
  return closed.has(stream) || Boolean(stream.errored);
}

export function write(stream: NodeJS.WriteStream, text: string): void {
  if (isClosed(stream)) return;
  if (stream !== process.stdout || stream.isTTY || !fstatSync(process.stdout.fd).isFile()) {
    stream.write(text);
    return;
  }
  try {
    // Node's stream for `> file` takes a short write for a whole one.
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    stream.emit('error', error);
  }
}

/** Settles what happens when stdout or stderr takes no more. A closed pipe is no fault. */
export function watchOutput(onFault: (error: unknown) => void): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (closed.has(stream)) return;
      closed.add(stream);
      if (systemCode(error) !== 'EPIPE') onFault(error);
      if (!owesFile) process.exit();
    });
  }
}
