// Loaded before the command, this makes its pipes pass for a terminal, of 80 columns by default, on any system.
for (const stream of [process.stdin, process.stdout]) stream.isTTY = true;
process.stdout.columns = Number(process.env.COLUMNS ?? 80);
process.stdout.rows = Number(process.env.LINES ?? 40);
process.stdin.setRawMode = (raw) => {
  process.stdin.isRaw = raw;
  return process.stdin;
};
process.on('exit', () => {
  if (process.stdin.isRaw) process.stderr.write('The terminal was left in raw mode.\n');
});
// A paused terminal lets the process end, where a paused pipe may not.
process.stdin.on('pause', () => process.stdin.unref()).on('resume', () => process.stdin.ref());
