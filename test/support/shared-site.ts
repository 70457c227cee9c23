// One Chromium and one server for all the browser tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumOptions, chromiumPath, startSite } from '../../scripts/site.js';

export default async function setup({ provide }) {
  if (!chromiumPath) return;
  const home = mkdtempSync(join(tmpdir(), 'tiltyard-site-'));
  const options = chromiumOptions();
  // The stylesheets' ornaments take half of all painting, and no test looks at them. The scenes are inline SVG.
  options.args.push('--blink-settings=imagesEnabled=false');
  const [browser, site] = await Promise.all([
    chromium.launchServer({ ...options, host: '127.0.0.1' }),
    startSite(home),
  ]);
  provide('shared', { browser: browser.wsEndpoint(), url: site.url });
  return async () => {
    await Promise.all([browser.close(), site.stop()]);
    rmSync(home, { recursive: true, force: true });
  };
}
