// With animation on, the browser may paint an element elsewhere than its styles and its box say. Only pixels tell.
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { arena, dragon, lifeboat, Session } from '../../src/index.ts';
import { PAINT } from '../../src/views/art/shapes.tsx';
import { describeSite } from '../support/browser.ts';
import { press } from '../support/game-page.ts';
import { linkTo } from '../support/stories.ts';

const ANIMATED = { reducedMotion: 'no-preference', viewport: { width: 900, height: 900 } } as const;
const [BREAKER, CROWN, PALE_HIDE] = ['#2f6fb0', '#f5bd2e', '#768d6d'];

async function photograph(page: Page) {
  return PNG.sync.read(await page.screenshot());
}

/** Goes to the end of every act. What moves for ever goes on moving. */
function endActs(page: Page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    }
  });
}

function pixelsOf(colour: string, photo: PNG, { x, y, width, height }) {
  const wanted = Buffer.from(colour.slice(1), 'hex');
  let count = 0;
  for (let row = Math.round(y); row < y + height; row++) {
    for (let column = Math.round(x); column < x + width; column++) {
      const at = 4 * (row * photo.width + column);
      if (wanted.every((channel, index) => Math.abs(channel - photo.data[at + index]) < 6)) count += 1;
    }
  }
  return count;
}

const boxOf = (page: Page, selector: string) => page.locator(selector).boundingBox();

/** The column of air over each seat's shield, between two heights counted in shields. */
async function overSeats(page: Page, from: number, to: number) {
  const shields = await page
    .locator('.bench > g:first-child')
    .evaluateAll((all) => all.map((shield) => shield.getBoundingClientRect().toJSON()));
  return shields.map(({ x, y, width }) => ({ x, width, y: y - to * width, height: (to - from) * width }));
}

/** Stops the act of these keys at a moment, and compares it with the same styles painted without any animation. */
async function expectTrueToStyles(page: Page, keys: string, moment: number) {
  await page.evaluate(
    async ([pressed, currentTime]) => {
      for (const key of pressed) {
        document.dispatchEvent(new KeyboardEvent('keydown', { key, code: `Key${key.toUpperCase()}` }));
        await new Promise((resume) => setTimeout(resume));
      }
      // A paused animation is painted as a still; a slow one takes the same path as in play.
      for (const animation of document.getAnimations()) Object.assign(animation, { currentTime, playbackRate: 1e-6 });
    },
    [keys, moment],
  );
  const moving = await photograph(page);
  await page.evaluate(() => {
    const properties = ['transform', 'translate', 'rotate', 'scale', 'opacity', 'filter', 'width'];
    const poses = document.getAnimations().map(({ effect: { target } }) => {
      const style = getComputedStyle(target);
      return [target, Object.fromEntries(properties.map((name) => [name, style[name]]))];
    });
    for (const [target, pose] of poses) Object.assign(target.style, pose, { animation: 'none', transition: 'none' });
  });
  const still = await photograph(page);

  // Squares are compared by their mean, since edges are smoothed differently in motion.
  const { x, y, width, height } = await boxOf(page, '.scene');
  const wrong = [];
  for (let top = Math.round(y); top < y + height - 16; top += 16) {
    for (let left = Math.round(x); left < x + width - 16; left += 16) {
      const gaps = [0, 0, 0];
      for (let pixel = 0; pixel < 256; pixel++) {
        const at = 4 * ((top + (pixel >> 4)) * still.width + left + (pixel & 15));
        for (const channel of [0, 1, 2]) gaps[channel] += (moving.data[at + channel] - still.data[at + channel]) / 256;
      }
      if (gaps.some((gap) => Math.abs(gap) > 30)) wrong.push(`${left},${top}`);
    }
  }
  expect(wrong.join(' ')).toBe('');
}

const voyage = (settings) => Session.start(lifeboat, { rules: 'voyage', waves: 1, ...settings }, 'море');
const duel = (hero, beast) => Session.start(dragon, { rules: 'tactics', hero, dragon: beast }, 'пещера');

describeSite('the picture, with animation on', (site) => {
  test('the wave hangs over the head that it threatens, and everyone lands in their own seat', async () => {
    const session = voyage({ shore: 1 });
    session.advance();
    const page = await site.visit(linkTo(session), ANIMATED);
    const atSea = await photograph(page);
    const breakers = async (from, to) =>
      (await overSeats(page, from, to)).map((air) => pixelsOf(BREAKER, atSea, air) > 100);
    expect(await breakers(3.5, 6)).toEqual([1, 2, 3, 4, 5, 6].map((seat) => seat === session.view().voyage.wave));
    expect(await breakers(0, 2)).not.toContain(true);

    await press(page, '4');
    await endActs(page);
    const ashore = await photograph(page);
    const faces = (await overSeats(page, 0.8, 3)).map((air) => pixelsOf(PAINT.skin, ashore, air) > 100);
    expect(faces).toEqual(Array(6).fill(true));
  });

  test('the beaten hero lies on the ground, and the beaten dragon too', async () => {
    for (const [session, loser, colour, fallen] of [
      [duel({ hp: 1 }, { sleep: 0 }), '.hero', PAINT.skin, PAINT.skin],
      [duel({ accuracy: 1 }, { hp: 1 }), '.dragon', PAINT.leaf, PALE_HIDE],
    ]) {
      const page = await site.visit(linkTo(session), ANIMATED);
      const { x, y, width, height } = await boxOf(page, loser);
      const head = { x, y: y + height * 0.1, width: width * (loser === '.hero' ? 1 : 0.4), height: height * 0.25 };
      const low = { x: x - width / 4, y: y + height * 0.7, width, height: height * 0.35 };
      expect(pixelsOf(colour, await photograph(page), head)).toBeGreaterThan(200);
      await press(page, '1');
      await endActs(page);
      const ended = await photograph(page);
      expect(pixelsOf(fallen, ended, head)).toBeLessThan(20);
      expect(pixelsOf(fallen, ended, low)).toBeGreaterThan(200);
      await page.close();
    }
  });

  test("the crown is over the winner's plate", async () => {
    const page = await site.visit(linkTo(Session.start(arena, {}, 'двор')), ANIMATED);
    await press(page, '3');
    await endActs(page);
    const plate = await boxOf(page, '[data-state="crowned"] .plate');
    expect(pixelsOf(CROWN, await photograph(page), { ...plate, y: plate.y - 200, height: 120 })).toBeGreaterThan(300);
  });

  test.each([
    ['a challenger who stands up', voyage({}), '4w4', 300],
    ['a sleeping dragon who is hit', duel({ accuracy: 1 }, { sleep: 1 }), '1', 400],
    ['announced fire', duel({ hp: 1 }, { sleep: 0, fireball: 1 }), '1', 1000],
    ['a blow in the arena', Session.start(arena, {}, 'двор'), '2', 400],
  ])('%s is painted where its styles put it', async (_scene, session, keys, moment) => {
    const page = await site.visit(linkTo(session), ANIMATED);
    await expectTrueToStyles(page, keys, moment);
  });
});
