import * as fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeText } from './files.ts';

let folder: string;
let file: string;
const contents = () => fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'utf8'));

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'tiltyard-'));
  file = join(folder, 'game.json');
  fs.writeFileSync(file, 'old', { mode: 0o600 });
});

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  fs.rmSync(folder, { recursive: true });
});

function failRenames(...codes: string[]) {
  const rename = vi.spyOn(fs.promises, 'rename');
  for (const code of codes) rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  syncBuiltinESMExports();
  return rename;
}

test('a rename that an antivirus blocks is tried again, and a later write still comes last', async () => {
  const rename = failRenames('EPERM', 'EBUSY', 'EACCES');
  await Promise.all([writeText(file, 'first'), writeText(file, 'second')]);
  expect([contents(), rename.mock.calls.length]).toEqual([['second'], 5]);
});

test('any other failure is told at once, and leaves only the old file', async () => {
  failRenames('ENOSPC');
  await expect(writeText(file, 'new')).rejects.toThrow('the disk is full');
  expect(contents()).toEqual(['old']);
});

test.skipIf(process.platform === 'win32')('a link stays a link, and a private file stays private', async () => {
  const link = join(folder, 'link.json');
  fs.symlinkSync(file, link);
  await writeText(link, 'new');
  expect([contents(), fs.statSync(file).mode & 0o777]).toEqual([['new', 'new'], 0o600]);
});
