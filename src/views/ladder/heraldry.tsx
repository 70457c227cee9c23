import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import type { Build } from '../../games/arena/builds.ts';
import { CLASSES, type ClassId, isClassId } from '../../games/arena/classes.ts';
import type { Stats } from '../../games/arena/types.ts';
import { Figure } from '../arena/figure.tsx';
import { Icon, type IconName } from '../icon.tsx';

export const CLASS_LOOKS: Readonly<Record<ClassId, { icon: IconName; gift: Localized }>> = {
  paladin: {
    icon: 'game-icons:visored-helm',
    gift: { ru: 'Вдвое больше здоровья и защиты.', en: 'Twice the hp and protection.' },
  },
  warrior: { icon: 'game-icons:battle-axe', gift: { ru: 'Бьёт вдвое сильнее.', en: 'Strikes twice as hard.' } },
  elf: {
    icon: 'game-icons:woman-elf-face',
    gift: {
      ru: 'Бьёт в полтора раза сильнее и уворачивается от ударов.',
      en: 'Strikes 50% harder, and dodges blows.',
    },
  },
};

/** A build's stats once its class has had its say. */
export function withClass(build: Build): Stats {
  return new CLASSES[build.class].make(build.class, build.hp, build.attack, build.protection);
}

/** A class's sign on a shield of its colour. */
export function Crest({ of }: { of: string }): VNode | null {
  if (!isClassId(of)) return null;
  return (
    <span class={`crest crest-${of}`}>
      <Icon name={CLASS_LOOKS[of].icon} />
    </span>
  );
}

/** A fighter of this class at full height, in an arched window. */
export function Portrait({ of }: { of: string }): VNode {
  return (
    <span class="portrait">
      <Figure classId={of} />
    </span>
  );
}
