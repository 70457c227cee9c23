import { lookOf } from '../../../games/dragon/looks.ts';
import type { DuelSetup, MonsterLook } from '../../../games/dragon/types.ts';
import { padEnd } from '../../layout.ts';
import type { Screen } from '../../screen.ts';

type Picture = readonly [string, string, string, string];

// biome-ignore format: a picture is read line under line
const HERO: Picture = [
  '      .-.   /',
  '     (o.o) /',
  '   [+]-|--+',
  '      / \\',
];

const DRAGON: Picture = [
  '              /\\    /\\',
  '     <^>___  /  \\/\\/  \\',
  '  ~~<_o_o  \\/  ______  \\__/>',
  '      vv \\____/_/  \\_\\____/',
];

// biome-ignore format: a picture is read line under line
const PICTURES: Readonly<Record<MonsterLook, Picture>> = {
  dragon: DRAGON,
  whelp: DRAGON,
  miser: DRAGON,
  ancient: DRAGON,
  leshy: [
    '        \\|/ \\|/',
    '   \\|/   (o o)',
    '    \\___/|vvv|\\__',
    '         /|||\\',
  ],
  vodyanoy: [
    '         @..@     o',
    '      ~~(----)~~  .',
    '       ( >__< )__/\\',
    '   ~~~~~~~~~~~~~~~~~~~',
  ],
  yaga: [
    '          ,/\\,    \\|/',
    '      <__(o  )     |',
    "        \\'--'/-----|",
    '         \\__/      |',
  ],
  nightingale: [
    '           _^^_    &&&&',
    '   )))  >(-o- )  &&&&&&',
    '       __/(  )\\___||',
    '           /\\     ||',
  ],
  likho: [
    '         //|||\\\\',
    '        (( (O) ))',
    '       _/ \\vvv/ \\_',
    '      /   /   \\   \\',
  ],
  koschei: [
    '    \\     vVVVv',
    '     \\    (0 0)',
    '      +---/=#=\\',
    '          |/ \\|',
  ],
};

export function drawDuellists(screen: Screen, { dragon }: DuelSetup): string[] {
  const { cyan, green } = screen.colours;
  const monster = PICTURES[lookOf(dragon)];
  return HERO.map((line, index) => cyan(padEnd(line, Math.floor(screen.width / 2) - 8)) + green(monster[index]));
}
