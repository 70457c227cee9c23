import { describe, expect, test } from 'vitest';
import { loadedDice, MODES, playOut, seeds } from '../../../test/support/games.ts';
import { Random } from '../../engine/random.ts';
import { dragon } from './game.ts';
import { heroStrikes, legalMoves, movesOf, usualMoves } from './rules.ts';
import { duelSetup } from './settings.ts';

const ALWAYS = { sleep: { sleep: 1 }, claw: { sleep: 0, fireball: 0 }, fireball: { sleep: 0, fireball: 1 } };

/** A duel in which the dragon always does the same, and the hero's die always shows 0.3. */
function duel(intent, moves, { rules, hero, dragon: stats } = {}) {
  const match = dragon.start(duelSetup({ rules, hero, dragon: { ...ALWAYS[intent], ...stats } }), loadedDice(0.3));
  const last = moves.map((move) => ({ opening: match.step(), asked: match.view(), ...match.play(move) })).at(-1);
  const state = match.view();
  const types = last.events?.map(({ type }) => type).join(' ');
  return { ...last, state, types, hp: [state.hero.hp, state.dragon.hp], outcome: match.status().outcome };
}

test('the defaults are those of the exercise, and tactics changes only its own', () => {
  const classic = duelSetup();
  expect(classic).toMatchObject({
    rules: 'classic',
    hero: { hp: 1000, defence: 100, str: 120, weapon: 250, shield: 150, accuracy: 0.75, potions: 1, heal: 500 },
    dragon: { hp: 2000, defence: 120, str: 150, weapon: 0, sleep: 0.5, fireball: 0.5 },
  });
  expect(duelSetup({ rules: 'tactics' })).toEqual({
    rules: 'tactics',
    hero: { ...classic.hero, blocks: 2, heavy: 0.35 },
    dragon: { ...classic.dragon, weapon: 50, sleep: 0.3 },
  });
});

test('each outcome has its chance', () => {
  const setup = duelSetup({ dragon: { sleep: 0.2, fireball: 0.25 } });
  const chances = (outcomes) => outcomes.map(({ chance }) => Number(chance.toFixed(12)));
  expect(usualMoves(setup.dragon).map(({ intent }) => intent)).toEqual(['sleep', 'fireball', 'claw']);
  expect(chances(usualMoves(setup.dragon))).toEqual([0.2, 0.2, 0.6]);
  expect(chances(heroStrikes(setup, 'attack'))).toEqual([0.75, 0.25]);
  expect(chances(heroStrikes(setup, 'heavy'))).toEqual([0.35, 0.65]);
});

describe('the classic rules', () => {
  test.each([
    ['an attack', 'sleep', ['attack'], {}, [1000, 1750]],
    ['a miss', 'sleep', ['attack'], { hero: { accuracy: 0.3 } }, [1000, 2000]],
    ['a claw', 'claw', ['pass'], {}, [950, 2000]],
    ['a claw with a weapon', 'claw', ['pass'], { dragon: { weapon: 200 } }, [750, 2000]],
    ['a claw on the shield', 'claw', ['defend'], { dragon: { weapon: 200 } }, [900, 2000]],
    ['a claw weaker than the shield', 'claw', ['defend'], {}, [1000, 2000]],
    ['a fireball, past defence and without the weapon', 'fireball', ['pass'], { dragon: { weapon: 9 } }, [700, 2000]],
    ['a fireball on the shield', 'fireball', ['defend'], { dragon: { str: 9000 } }, [1000, 2000]],
    ['a shield that lasts one round', 'fireball', ['defend', 'pass'], {}, [700, 2000]],
    ['a shield that never breaks', 'fireball', Array(5).fill('defend'), { hero: { blocks: 0 } }, [1000, 2000]],
    ['a potion, above the starting hp', 'claw', ['potion'], {}, [1450, 2000]],
    ['defence above the attack', 'claw', ['attack'], { dragon: { defence: 999 } }, [950, 2000]],
    ['defence above the claw', 'claw', ['attack'], { hero: { defence: 999 } }, [1000, 1750]],
  ])('%s', (_, intent, moves, settings, hp) => {
    expect(duel(intent, moves, settings)).toMatchObject({ ok: true, hp });
  });

  test('a potion that is not there costs no turn', () => {
    const { refusal, state } = duel('claw', ['potion', 'potion']);
    expect(refusal).toEqual({ reason: 'no-potions' });
    expect(state).toEqual({ round: 1, hero: { hp: 1450, potions: 0 }, dragon: { hp: 2000 } });
  });

  test('there is no heavy blow, no announcement and no wear', () => {
    const { refusal, opening, asked } = duel('claw', ['heavy']);
    expect([refusal.reason, opening, asked.dragon]).toEqual([
      'tactics-only',
      [{ type: 'round', round: 1 }],
      { hp: 2000 },
    ]);
    expect(movesOf(duelSetup())).toEqual(['attack', 'defend', 'potion', 'pass']);
    expect(duel('claw', ['defend', 'defend']).types).toBe('defend claw');
  });

  test('the hero acts first, a slain dragon does not answer, and hp stops at 0', () => {
    const [hero, frail] = [{ hp: 1 }, { hp: 1 }];
    const won = duel('fireball', ['attack'], { hero, dragon: frail });
    expect(won).toMatchObject({ types: 'hit victory', hp: [1, 0], outcome: 'hero' });
    expect(won.events[0].damage).toBe(250);
    const lost = duel('fireball', ['attack'], { hero });
    expect(lost).toMatchObject({ types: 'hit fireball victory', hp: [0, 1750], outcome: 'dragon' });
  });

  test('decimals are exact: three claws of 0.1 take 0.3 hp', () => {
    const settings = { hero: { hp: 0.3 }, dragon: { str: 100.1 } };
    expect(duel('claw', ['pass', 'pass'], settings).hp[0]).toBe(0.1);
    expect(duel('claw', ['pass', 'pass', 'pass'], settings).outcome).toBe('dragon');
  });
});

describe('the tactics rules', () => {
  const rules = 'tactics';

  test('the dragon does what it announced', () => {
    const mode = MODES.find(({ mode }) => mode === 'tactics');
    const events = seeds(20).flatMap((seed) => playOut(mode, seed).events);
    let announced = null;
    for (const event of events) {
      if (event.type === 'round') announced = null;
      if (event.type === 'intent') announced = event;
      if (event.type in ALWAYS) expect(event.type).toBe(announced.intent);
      if (event.shielded === false) expect(event.damage).toBe(announced.damage);
    }
    const { asked, state } = duel('claw', ['pass'], { rules });
    expect([asked.dragon.intent, state.dragon.intent]).toEqual(['claw', undefined]);
  });

  test.each(['claw', 'fireball'])('the shield stops a %s twice, and breaks', (intent) => {
    expect(duel(intent, ['pass', 'defend'], { rules }).state.hero.blocks).toBe(1);
    const broken = duel(intent, ['defend', 'defend'], { rules });
    expect(broken).toMatchObject({ types: `defend ${intent} shield-broken`, hp: [1000, 2000] });
    expect(duel(intent, ['defend', 'defend', 'defend'], { rules }).refusal).toEqual({ reason: 'shield-broken' });
    expect(legalMoves(duelSetup({ rules }), broken.state.hero)).toEqual(['attack', 'potion', 'pass', 'heavy']);
  });

  test('a sleeping dragon does not wear the shield', () => {
    expect(duel('sleep', ['defend', 'defend'], { rules }).state.hero.blocks).toBe(2);
  });

  test('a heavy blow does twice the damage, with its own chance', () => {
    expect(duel('sleep', ['heavy'], { rules, hero: { accuracy: 0 } }).hp).toEqual([1000, 1500]);
    expect(duel('sleep', ['heavy'], { rules, hero: { heavy: 0.2 } }).hp).toEqual([1000, 2000]);
  });
});

test('no move changes the dice of later rounds', () => {
  const naps = (move) => {
    const match = dragon.start(
      duelSetup({ hero: { hp: 1e6, potions: 99 }, dragon: { hp: 1e6 } }),
      new Random('1', 'play'),
    );
    return Array.from({ length: 40 }, () => match.step() && match.play(move).events.at(-1).type);
  };
  for (const move of ['defend', 'potion', 'pass']) expect(naps(move)).toEqual(naps('attack'));
});

test("a round casts the dragon's die and then the hero's, whatever the first shows", () => {
  const match = dragon.start(duelSetup(), loadedDice(0.1, 0.9, 0.6, 0.1, 0.9, 0.8));
  const rounds = [1, 2, 3].map(
    () =>
      match.step() &&
      match
        .play('attack')
        .events.map(({ type }) => type)
        .join(' '),
  );
  expect(rounds).toEqual(['miss sleep', 'hit fireball', 'miss claw']);
});

describe('odd numbers', () => {
  test.each([
    [{ hero: { accuracy: 0 }, dragon: { sleep: 1 } }, 'draw'],
    [{ hero: { defence: 150 }, dragon: { defence: 370, fireball: 0 } }, 'draw'],
    [{ hero: { str: 0, weapon: 0 }, dragon: { str: 0 } }, 'draw'],
    [{ rules: 'tactics', hero: { accuracy: 0, heavy: 0 }, dragon: { sleep: 1 } }, 'draw'],
    [{ rules: 'tactics', hero: { accuracy: 0 }, dragon: { sleep: 1 } }, undefined],
    [{ hero: { defence: 150 }, dragon: { defence: 370 } }, undefined],
    [{ dragon: { sleep: 1 } }, undefined],
  ])('%j is at once: %s', (settings, outcome) => {
    const match = dragon.start(duelSetup(settings), loadedDice(0));
    const [first] = match.step();
    expect([match.status().outcome, first.cause]).toEqual([outcome, outcome && 'harmless']);
  });

  test('a duel undecided after a million rounds is a draw', () => {
    const match = dragon.start(duelSetup(), new Random('1', 'play'));
    let events = [];
    for (let round = 0; round <= 1e6 && match.status().kind !== 'over'; round++) {
      match.step();
      events = match.play('defend').events;
    }
    expect([events.at(-1), match.view().round]).toEqual([{ type: 'draw', cause: 'too-long' }, 1e6]);
  });

  test.each([
    [{ hero: { accuracy: 0 } }, 'cannot win'],
    [{ dragon: { sleep: 1 } }, 'cannot hurt the hero'],
    [{ hero: { blocks: 5 } }, 'hero.blocks'],
  ])('%j gets a note', (settings, note) => {
    expect(dragon.notes(settings).map(({ en }) => en)).toEqual([expect.stringContaining(note)]);
  });

  test.each([
    [{ hero: { hp: 0 } }, 'hero.hp: the value 0'],
    [{ hero: { hp: '500' } }, 'hero.hp: the value "500"'],
    [{ hero: { potions: 1.0000001 } }, 'hero.potions'],
    [{ hero: { accuracy: 75 } }, 'a chance from 0% to 100%'],
    [{ dragon: { shield: 1 } }, 'dragon.shield: there is no such setting'],
    [{ dragon: 5 }, 'dragon: the value 5 does not fit. Expected keys with values'],
  ])('%j is refused', (settings, message) => {
    expect(() => duelSetup(settings)).toThrow(message);
  });

  test("the user's numbers come before the opponent's, and what is undefined stays default", () => {
    const setup = duelSetup({ opponent: 'whelp', hero: { hp: undefined }, dragon: { sleep: 0.01 } });
    expect([setup.rules, setup.hero.hp, setup.dragon.sleep]).toEqual(['tactics', 1000, 0.01]);
  });
});
