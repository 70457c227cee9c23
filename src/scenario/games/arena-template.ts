import type { Language, Localized } from '../../engine/language.ts';
import { fatigueBlows, fighterCount } from '../../games/arena/defaults.ts';
import { LOOK_IDS } from '../../games/arena/looks.ts';
import { unpacked } from '../../games/arena/packs.ts';
import { ABILITIES, ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import type { Line, Say } from '../template-lines.ts';
import { writeScenario } from '../write.ts';

const ARENA_HELP: Localized = {
  ru: `# Чтобы выставить своих бойцов и вещи, уберите «# » в строках ниже.
# Классы: paladin, warrior, elf. Чего у бойца не указано, то выпадет случайно.
# Боец носит до 4 вещей; защита вещи не больше 10%, у проклятой числа меньше 0.
# Бойцы одной команды (team) не бьют друг друга и побеждают вместе.`,
  en: `# To enter your own fighters and things, remove the "# " from the lines below.
# Classes: paladin, warrior, elf. Whatever a fighter lacks is rolled.
# A fighter wears up to 4 things. A thing protects by 10% at most.
# Fighters of one team never strike each other, and win together.`,
};

function arenaSample(say: Say): string {
  const ring = say({ ru: 'Кольцо', en: 'Ring' });
  return `# fighters:
#   - name: ${say({ ru: 'Ланцелот', en: 'Lancelot' })}
#     class: paladin
#     hp: 100
#     attack: 20
#     protection: 10%
#     crit: 5%
#     team: ${say({ ru: 'День', en: 'Day' })}
#     things: [${ring}]
#   - {name: ${say({ ru: 'Брунгильда', en: 'Brunhild' })}, class: warrior, team: ${say({ ru: 'Ночь', en: 'Night' })}}
# things:
#   - {name: ${ring}, protection: 5%, attack: 3, life: 10, thorns: 15%}
#   - {name: ${say({ ru: 'Ржавый меч', en: 'Rusty sword' })}, protection: 0%, attack: 5, life: -5}`;
}

const DESIGN_HELP: Localized = {
  ru: `# Свои классы. В классе hp, attack и protection — множители от 0 до 20.
# Боец, у которого класс не указан, получит один из этих.`,
  en: `# Your own classes. In a class, hp, attack and protection multiply (0 to 20).
# A fighter who names no class rolls one of these.`,
};

const ABILITY_HELP: Localized = {
  ru: `# Способности есть у классов, бойцов и вещей, и они складываются.
# poison и mend — очки здоровья, остальные — проценты.`,
  en: `# A class, a fighter and a thing may each have abilities, which add up.
# poison and mend are points of life, and the rest are percents.`,
};

function reference(say: Say): Line[] {
  const half = Math.ceil(LOOK_IDS.length / 2);
  return [
    say(ABILITY_HELP),
    ...ABILITY_IDS.map((id) => `# - ${id}: ${say(ABILITIES[id].meaning)}`),
    `# ${say({ ru: 'Облик класса', en: "A class's look" })} (look): ${LOOK_IDS.slice(0, half).join(', ')},`,
    `# ${LOOK_IDS.slice(half).join(', ')}.`,
  ];
}

function classesSample(say: Say): string {
  const [ghoul, berserker] = [say({ ru: 'Упырь', en: 'Ghoul' }), say({ ru: 'Берсерк', en: 'Berserker' })];
  return `# classes: {${ghoul}: {hp: 0.9, drain: 60%}, ${berserker}: {rage: 150%, look: warrior}}`;
}

const REMARKS = {
  count: { ru: 'число бойцов: к вашим добавятся случайные', en: 'how many fight: random ones join yours' },
  elves: { ru: 'могут ли выпасть эльфы', en: 'whether a rolled fighter may be an elf' },
  teams: { ru: 'поделить всех на столько команд', en: 'deal everyone into so many teams' },
  fatigue: { ru: 'ударов на бойца, после которых никто не лечится', en: 'blows a fighter, after which nobody heals' },
  pack: { ru: 'герои русских сказок и их вещи', en: 'heroes of Russian folk tales, and their things' },
  rolled: { ru: 'числа всех, кому выпадет этот класс', en: 'stats for everyone who rolls that class' },
};

/** A pack is written out, so that its classes and things can be changed. */
export function arenaLines({ teams, pack }: ArenaSettings, say: Say, language: Language): Line[] {
  const common: Line[] = [
    [`count: ${fighterCount}`, say(REMARKS.count)],
    ['elves: false', say(REMARKS.elves)],
    [teams ? `teams: ${teams}` : '# teams: 2', say(REMARKS.teams)],
    [`# fatigue: ${fatigueBlows}`, say(REMARKS.fatigue)],
  ];
  if (pack) {
    const written = writeScenario('arena', unpacked({ pack }), language).trimEnd();
    return [...common, '', say(DESIGN_HELP), ...reference(say), '', written];
  }
  return [
    ...common,
    ['# pack: heroes', say(REMARKS.pack)],
    ['# rolled: {warrior: {hp: 120}}', say(REMARKS.rolled)],
    '',
    say(ARENA_HELP),
    '',
    arenaSample(say),
    '',
    say(DESIGN_HELP),
    classesSample(say),
    '',
    ...reference(say),
  ];
}
