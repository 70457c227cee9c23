import type { Language, Localized } from '../../engine/language.ts';
import { lookOf } from '../../games/dragon/looks.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { type Duellist, duellistTunables } from '../../games/dragon/tunables.ts';
import { DUEL_RULES, type DuelSettings, OPPONENT_IDS } from '../../games/dragon/types.ts';
import { type Line, lineOf, type Say, written } from '../template-lines.ts';
import { writeScenario } from '../write.ts';

const MOVES_HELP: Localized = {
  ru: `  # Свои ходы заменяют сон, когти и огонь. Шансы в списке дают в сумме 100%.
  # С fire урон проходит сквозь защиту, но щит останавливает его целиком.
  # guard — прибавка к защите на этот раунд, then — следующий ход.
  # Фаза наступает, когда здоровья остаётся не больше, чем below.`,
  en: `  # Own moves replace sleep, claw and fireball. A list's chances come to 100%.
  # With fire, the damage ignores defence, but defending stops all of it.
  # guard is added to the defence for that round; then names the next move.
  # A phase begins when life is at or under its below.`,
};

const MOVES_SAMPLE: Localized = {
  ru: `  # Уберите «# » ниже и удалите у дракона str, weapon, sleep и fireball.
  # moves:
  #   - {name: Хвост, chance: 60%, damage: 220, text: Хвост свистит в воздухе.}
  #   - {name: Вдох, chance: 40%, guard: -120, then: Пламя}
  #   - {name: Пламя, damage: 400, fire: true}
  # phases:
  #   - below: 50%
  #     moves:
  #       - {name: Ярость, chance: 100%, damage: 260}`,
  en: `  # Remove the "# " below, and the dragon's str, weapon, sleep and fireball.
  # moves:
  #   - {name: Tail, chance: 60%, damage: 220, text: The tail whistles past.}
  #   - {name: Deep breath, chance: 40%, guard: -120, then: Flame}
  #   - {name: Flame, damage: 400, fire: true}
  # phases:
  #   - below: 50%
  #     moves:
  #       - {name: Fury, chance: 100%, damage: 260}`,
};

function statLines(settings: DuelSettings, side: Duellist, say: Say): Line[] {
  const otherRules = duelSetup(settings).rules === 'classic' ? 'tactics' : 'classic';
  const others = duellistTunables({ ...settings, rules: otherRules }, side);
  return duellistTunables(settings, side).map((number, index) => {
    const other = others[index] ?? number;
    const usual = {
      ru: ` (в ${otherRules} обычно ${written(other)})`,
      en: ` (${otherRules} usually has ${written(other)})`,
    };
    const only = number.needsRules ?? other.needsRules;
    if (only) return lineOf('  ', number, say, say({ ru: ` (только в ${only})`, en: ` (${only} only)` }));
    return lineOf('  ', number, say, other.value === number.value ? '' : say(usual));
  });
}

/** A monster with its own moves is written out whole, so that it can be changed. */
export function duelLines(settings: DuelSettings, say: Say, language: Language): Line[] {
  const { rules, hero, dragon } = duelSetup(settings);
  const { name, moves, phases } = dragon;
  const under = (own: DuelSettings['dragon']): string =>
    writeScenario('dragon', { dragon: own }, language).replace(/^.*\n/, '').trimEnd();
  const look = say({ ru: 'облик на сайте: dragon или любой из opponent', en: 'its picture: dragon, or any opponent' });
  return [
    [`rules: ${rules}`, DUEL_RULES.join(say({ ru: ' или ', en: ' or ' }))],
    ...(settings.opponent ? [`opponent: ${settings.opponent}`] : []),
    say({
      ru: '# Готового противника распишет init dragon --opponent с одним из этих имён:',
      en: '# To start from a ready-made monster, give init dragon --opponent one of:',
    }),
    `# ${OPPONENT_IDS.join(', ')}`,
    say({
      ru: '# Числа ниже главнее правил и готового противника: удалите ненужные строки.',
      en: '# The numbers below outrank the rules and the opponent: delete any line.',
    }),
    '',
    'hero:',
    `  # name: ${say(hero.name)}`,
    ...statLines(settings, 'hero', say),
    '',
    'dragon:',
    moves ? under({ name }) : `  # name: ${say(name)}`,
    ...statLines(settings, 'dragon', say),
    [`  ${moves ? '' : '# '}look: ${lookOf(dragon)}`, look],
    '',
    say(MOVES_HELP),
    moves || phases ? under({ moves, phases }) : say(MOVES_SAMPLE),
  ];
}
